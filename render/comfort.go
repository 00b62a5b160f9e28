package render

import (
	"image/color"

	"deadair/render/paint"
)

// Comfort is what a player has asked the picture to spare them.
type Comfort struct {
	// ColourBlind keeps apart the marks that differ only as red does from green.
	ColourBlind bool
	// ReducedMotion stills whatever shakes, flickers or glides.
	ReducedMotion bool
	// ReducedGore leaves out the blood.
	ReducedGore bool
}

// inks are the colours of the marks that grade something: a line of sight, a path or a target.
type inks struct{ clear, caution, danger color.RGBA }

func (c Comfort) inks() inks {
	if c.ColourBlind {
		return inks{color.RGBA{255, 255, 255, 255}, color.RGBA{255, 208, 20, 255}, color.RGBA{226, 70, 255, 255}}
	}
	return inks{paint.Cream, paint.Amber, color.RGBA{255, 84, 66, 255}}
}
