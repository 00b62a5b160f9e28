package paint

import (
	"image"
	"math"
	"slices"

	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/internal/terrain"
)

// HeatOverlay paints one layer's losses alone, to be stretched over a table of some size.
func HeatOverlay(table physics.Point, h Heat, layer int) *image.RGBA {
	const longest = 480 // pixels
	size := terrain.Inches(table)
	ppi := longest / max(size.X, size.Y)
	img := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(size.X*ppi)), int(math.Ceil(size.Y*ppi))))
	field := h.density(h.Layers[layer].Counts)
	if peak := slices.Max(field.values); peak > 0 {
		ink.On(img, ppi).Wash(func(at ink.Vec) ink.Colour { return h.Layers[layer].colourAt(math.Sqrt(field.at(at) / peak)) })
	}
	return img
}
