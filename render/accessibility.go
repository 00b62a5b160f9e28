package render

import (
	"image/color"

	"deadair/gamecore"
	"deadair/render/paint"
)

// Accessibility holds the player's options for how the table is drawn.
type Accessibility struct {
	// ColourBlind uses colours that do not rely on telling red from green.
	ColourBlind bool
	// ReducedMotion stops all shaking, flickering and gliding.
	ReducedMotion bool
	// ReducedGore leaves out the blood.
	ReducedGore bool
}

func (a Accessibility) sideColour(side gamecore.SideInfo) color.RGBA {
	if a.ColourBlind {
		return paint.Distinct(paint.SideColour(side))
	}
	return paint.SideColour(side)
}

// gradeColours say how safe a line of sight, a path or a target is.
type gradeColours struct{ clear, caution, danger color.RGBA }

func (a Accessibility) gradeColours() gradeColours {
	if a.ColourBlind {
		return gradeColours{color.RGBA{255, 255, 255, 255}, color.RGBA{255, 208, 20, 255}, color.RGBA{226, 70, 255, 255}}
	}
	return gradeColours{paint.Cream, paint.Amber, color.RGBA{255, 84, 66, 255}}
}
