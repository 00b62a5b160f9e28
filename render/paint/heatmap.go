package paint

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"deadair/internal/typeset"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/internal/terrain"
)

// Heat is where models were lost over some games, counted in square cells.
type Heat struct {
	Title, Note string
	Games       int
	Cell        physics.Length
	Columns     int
	Layers      []HeatLayer
}

// HeatLayer is one side's losses, row by row from the north-west corner.
type HeatLayer struct {
	Name   string
	Undead bool
	Counts []int
}

// The picture's dimensions, in pixels.
const (
	heatPanel  = 864
	heatMargin = 32
	heatHeader = 140
	heatLegend = 104
)

// HeatMap paints the table once for each layer, side by side, with that layer's losses on
// it. Each has its own scale, since a horde loses far more models.
func HeatMap(l *maps.Layout, h Heat) *image.RGBA {
	size := terrain.Inches(l.Table.Size())
	ppi := heatPanel / max(size.X, size.Y)
	floor := floorPlan(l, ppi)
	sheet := image.NewRGBA(image.Rect(0, 0, heatMargin+len(h.Layers)*(heatPanel+heatMargin), heatHeader+floor.Rect.Dy()+heatLegend))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(Panel), image.Point{}, draw.Src)
	title := lettering(sheet, typeset.Bold, 32)
	heading := lettering(sheet, typeset.Bold, 22)
	small := lettering(sheet, typeset.Regular, 17)
	title(Cream, h.Title, heatMargin, 54, 0)
	small(Dim, h.Note, heatMargin, 82, 0)
	for i, layer := range h.Layers {
		x, y := heatMargin+i*(heatPanel+heatMargin), heatHeader+floor.Rect.Dy()
		field := h.density(layer.Counts)
		peak := slices.Max(field.values)
		panel := image.NewRGBA(floor.Rect)
		copy(panel.Pix, floor.Pix)
		if peak > 0 {
			// The square root keeps the rare places visible beside the worst.
			ink.On(panel, ppi).Wash(func(at ink.Vec) ink.Colour { return layer.colourAt(math.Sqrt(field.at(at) / peak)) })
		}
		draw.Draw(sheet, panel.Rect.Add(image.Pt(x+(heatPanel-panel.Rect.Dx())/2, heatHeader)), panel, image.Point{}, draw.Src)

		total := 0
		for _, n := range layer.Counts {
			total += n
		}
		heading(layer.accent(), layer.Name, x, heatHeader-14, 0)
		small(Cream, fmt.Sprintf("%.1f falls a game", float64(total)/float64(max(h.Games, 1))), x+heatPanel, heatHeader-14, 1)
		if peak == 0 {
			small(Dim, "None fell.", x, y+34, 0)
			continue
		}
		draw.Draw(sheet, image.Rect(x, y+18, x+heatPanel, y+36), layer.paintLegend(), image.Point{}, draw.Over)
		for _, t := range []float64{0, .25, .5, .75, 1} {
			small(Cream, threeFigures(100*peak*t*t), x+int(t*heatPanel), y+58, t)
		}
		small(Dim, "falls to the square inch in 100 games", x+heatPanel/2, y+84, .5)
	}
	return sheet
}

// floorPlan paints the table without roofs or crowns, dull enough to write on.
func floorPlan(l *maps.Layout, ppi float64) *image.RGBA {
	s := NewScenery(l)
	size := terrain.Inches(l.Table.Size()).Mul(ppi)
	img := s.Ground(image.Rect(0, 0, int(math.Ceil(size.X)), int(math.Ceil(size.Y))), ppi)
	for _, piece := range s.table.Pieces {
		piece.GateAtStart(ink.On(img, ppi))
	}
	for pixel := range slices.Chunk(img.Pix, 4) {
		grey := (3*int(pixel[0]) + 6*int(pixel[1]) + int(pixel[2])) / 10
		for i := range 3 {
			pixel[i] = uint8((int(pixel[i]) + 4*grey) * 3 / 20)
		}
	}
	return img
}

func (l HeatLayer) accent() color.Color {
	if l.Undead {
		return Sickly
	}
	return Amber
}

// colourAt is the colour of a heat from 0 to 1. It brightens all the way, so that it does not rely on hue.
func (l HeatLayer) colourAt(t float64) ink.Colour {
	stops := [...]uint32{0x5a1048, 0xc82a24, 0xf0902c, 0xfff4c8}
	if l.Undead {
		stops = [...]uint32{0x123c78, 0x18968a, 0xa5d63c, 0xf6ffd8}
	}
	along := ink.Clamp(t) * float64(len(stops)-1)
	i := min(int(along), len(stops)-2)
	return ink.Hex(stops[i]).Mix(ink.Hex(stops[i+1]), along-float64(i)).Fade(.85 * ink.Ramp(0, .3, t))
}

// paintLegend paints the legend's bar.
func (l HeatLayer) paintLegend() *image.RGBA {
	bar := image.NewRGBA(image.Rect(0, 0, heatPanel, heatLegend))
	draw.Draw(bar, bar.Rect, image.NewUniform(color.Gray{0x38}), image.Point{}, draw.Src)
	ink.On(bar, heatPanel).Wash(func(at ink.Vec) ink.Colour { return l.colourAt(at.X) })
	return bar
}

func threeFigures(v float64) string {
	if v == 0 || v >= 100 {
		return fmt.Sprintf("%.0f", v)
	}
	return fmt.Sprintf("%.*f", min(2-int(math.Floor(math.Log10(v))), 4), v)
}

// lettering returns a function that writes on a picture. Its anchor is how far along the baseline x, y lies, from 0 to 1.
func lettering(dst draw.Image, font typeset.Font, size float64) func(c color.Color, s string, x, y int, anchor float64) {
	return func(c color.Color, s string, x, y int, anchor float64) {
		line := typeset.Shape(s, font)
		line.Draw(dst, float64(x)-anchor*line.Width*size, float64(y), size, c)
	}
}

// heatGrid is losses to the square inch in one game.
type heatGrid struct {
	values        []float64
	columns, rows int
	cell          float64
}

// density spreads each loss over the cells around it.
func (h Heat) density(counts []int) heatGrid {
	f := heatGrid{make([]float64, len(counts)), h.Columns, len(counts) / h.Columns, h.Cell.Inches()}
	weights := [...]float64{1. / 16, 4. / 16, 6. / 16, 4. / 16, 1. / 16}
	for i, n := range counts {
		each := float64(n) / float64(max(h.Games, 1)) / (f.cell * f.cell)
		for dy, wy := range weights {
			for dx, wx := range weights {
				f.values[f.index(i%f.columns+dx-2, i/f.columns+dy-2)] += each * wx * wy
			}
		}
	}
	return f
}

// index finds a cell, or the nearest one on the table.
func (f heatGrid) index(column, row int) int {
	return min(max(row, 0), f.rows-1)*f.columns + min(max(column, 0), f.columns-1)
}

// at blends the four cells whose centres are round a point.
func (f heatGrid) at(p ink.Vec) float64 {
	x, y := p.X/f.cell-.5, p.Y/f.cell-.5
	column, row := int(math.Floor(x)), int(math.Floor(y))
	across := func(row int) float64 {
		return f.values[f.index(column, row)]*(1-ink.Frac(x)) + f.values[f.index(column+1, row)]*ink.Frac(x)
	}
	return across(row)*(1-ink.Frac(y)) + across(row+1)*ink.Frac(y)
}
