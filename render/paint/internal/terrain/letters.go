package terrain

import "deadair/render/paint/internal/ink"

// letters are a sign-painter's strokes, one unit high, centred on the origin.
var letters = map[rune][]ink.Poly{
	'G': {{v(.27, -.32), v(.12, -.5), v(-.12, -.5), v(-.28, -.3), v(-.28, .3), v(-.12, .5), v(.12, .5), v(.28, .32), v(.28, .06), v(.04, .06)}},
	'A': {{v(-.3, .5), v(0, -.5), v(.3, .5)}, {v(-.18, .2), v(.18, .2)}},
	'S': {{v(.26, -.34), v(.12, -.5), v(-.12, -.5), v(-.27, -.33), v(-.22, -.1), v(.22, .1), v(.27, .33), v(.12, .5), v(-.12, .5), v(-.27, .34)}},
	'R': {{v(-.25, .5), v(-.25, -.5), v(.12, -.5), v(.27, -.25), v(.12, 0), v(-.25, 0)}, {v(0, 0), v(.27, .5)}},
	'I': {{v(0, -.5), v(0, .5)}},
	'P': {{v(-.25, .5), v(-.25, -.5), v(.12, -.5), v(.27, -.25), v(.12, 0), v(-.25, 0)}},
}

// write paints weathered capitals, one unit high, centred on the origin.
func write(p ink.Pen, word string, c ink.Colour) {
	for i, letter := range word {
		var strokes []ink.Shape
		for _, line := range letters[letter] {
			for j := 1; j < len(line); j++ {
				strokes = append(strokes, ink.Limb(line[j-1], line[j], .1, .1))
			}
		}
		shift := v((float64(i)-float64(len(word)-1)/2)*.9, 0)
		p.Shade(ink.Moved(ink.Union(strokes[0], strokes[1:]...), shift), func(at ink.Vec, _ float64) ink.Colour {
			return c.Fade(.92 * ink.Ramp(-.8, -.1, ink.Cloud(at, 2.5)+.4*ink.Grain(at, 24)))
		})
	}
}

// rightWayUp turns a pen half round if its writing would be upside down.
func rightWayUp(p ink.Pen) ink.Pen {
	if p.Light.Y > .2 {
		return p.At(v(0, 0), ink.Turn/2)
	}
	return p
}
