package poster

import (
	"image"
	"image/color"
	"math"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/draw"

	"deadair/internal/typeset"
	"deadair/render/paint/internal/ink"
)

// splitTitle breaks a title into at most three lines of like length, which may be of some letters at least.
func splitTitle(title string, comfortable int) []string {
	const longest = 60
	title = strings.Join(strings.Fields(strings.ToUpper(title)), " ")
	end := 0
	for range longest {
		end = typeset.After(title, end)
	}
	for width := comfortable; ; width++ {
		var lines []string
		for word := range typeset.Words(title[:end]) {
			if last := len(lines) - 1; last >= 0 && lengthOf(lines[last]+word) <= width {
				lines[last] += word
			} else {
				lines = append(lines, word)
			}
		}
		if len(lines) <= 2 || len(lines) == 3 && width > comfortable+4 {
			for i, line := range lines {
				lines[i] = strings.TrimSpace(line)
			}
			typeset.Direct(lines)
			return lines
		}
	}
}

// lengthOf counts a line's letters. Other scripts count as the capitals that would be as wide.
func lengthOf(line string) int {
	const capitalWidth = .68
	line = strings.TrimSpace(line)
	if typeset.Plain(line) {
		return utf8.RuneCountInString(line)
	}
	return int(typeset.Shape(line, typeset.Bold).Width / capitalWidth)
}

// paintTitle paints a title at the bottom of a box, in tall dripping capitals.
func (pic picture) paintTitle(title string, box ink.Rect) {
	const lettersToAUnit = 13
	room := box.Hi.Sub(box.Lo)
	lines := splitTitle(title, int(room.X*lettersToAUnit))
	pitch := min(room.Y/float64(len(lines)), .16)
	for i, line := range lines {
		tall, foot := pitch*.84, box.Hi.Y-float64(len(lines)-1-i)*pitch
		mask := pic.lettering(line, room.X, tall, len(lines) > 1)
		size := v(float64(mask.Rect.Dx()), float64(mask.Rect.Dy())).Mul(pic.Pixel())
		corner := v(box.Centre().X-size.X/2, foot-size.Y*baseline)
		inked := func(at ink.Vec) float64 {
			at = at.Sub(corner).Mul(1 / pic.Pixel())
			return float64(mask.AlphaAt(int(at.X+1)-1, int(at.Y+1)-1).A) / 255
		}
		red := ink.Hex(0xc82a24)
		area := ink.Box(corner.Add(size.Mul(.5)), size.X/2+.02, size.Y/2+.02, 0)
		for r, x := ink.Seed(len(title), i), box.Lo.X; x < box.Hi.X; x += r.In(.01, .05) {
			if inked(v(x, foot-tall*.05)) > .9 {
				pic.Taper(v(x+.004, foot), v(x+.004, foot+r.In(.012, .04)), .008, .003, red)
			}
		}
		pic.Shade(area, func(at ink.Vec, _ float64) ink.Colour { return red.Fade(inked(at.Sub(v(.005, .007)))) })
		pic.Shade(area, func(at ink.Vec, _ float64) ink.Colour {
			return ink.Pale(1).Mix(pic.mist.Lit(.6), .7*ink.Ramp(foot-tall*.6, foot, at.Y)).Fade(inked(at))
		})
	}
}

// baseline is how far down a line's mask its letters stand. There is room above for accents.
const baseline = .85

// lettering returns a line whose capitals are of the given height, squeezed to fit a width.
func (pic picture) lettering(text string, wide, tall float64, crowded bool) *image.Alpha {
	const capital, height, above = 70, 120, 120 * baseline
	line := typeset.Shape(text, typeset.Bold)
	em := 96.0
	foot := float64(above)
	if !typeset.Plain(text) {
		// Other scripts reach higher and lower, so they are made to fit the mask, and to clear any other line.
		room := above - 10
		if crowded {
			room = capital + 6
		}
		reach := line.Pixels(em)
		k := min(room/float64(max(reach.Dy(), 1)), 1)
		em *= k
		foot -= k * float64(max(reach.Max.Y, 0))
	}
	natural := image.NewAlpha(image.Rect(0, 0, int(math.Ceil(line.Width*em))+1, height))
	line.Draw(natural, 0, foot, em, color.Opaque)
	k := tall / pic.Pixel() / capital
	mask := image.NewAlpha(image.Rect(0, 0, int(min(wide/pic.Pixel(), .9*k*float64(natural.Rect.Dx()))), int(k*height)))
	draw.BiLinear.Scale(mask, mask.Rect, natural, natural.Rect, draw.Src, nil)
	return mask
}
