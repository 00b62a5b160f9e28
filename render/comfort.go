package render

// Comfort is what a player has asked the picture to spare them.
type Comfort struct {
	// ColourBlind keeps apart the marks that differ only as red does from green.
	ColourBlind bool
	// ReducedMotion stills whatever shakes, flickers or glides.
	ReducedMotion bool
	// ReducedGore leaves out the blood.
	ReducedGore bool
}
