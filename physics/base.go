package physics

// Base is a model's round base.
type Base struct {
	At     Point  `json:"at"`
	Radius Length `json:"radius"`
	// Level is the height of the roof it stands on, or zero on the ground,
	// hills included.
	Level Storeys `json:"level,omitempty"`
}
