package physics

// Base is a model's round base.
type Base struct {
	At     Point  `json:"at"`
	Radius Length `json:"radius"`
	// Level is the height of the roof it stands on, or zero on the ground,
	// hills included.
	Level Storeys `json:"level,omitempty"`
}

// Gap returns the distance from rim to rim, in plan. It is zero for bases that
// overlap.
func Gap(a, b Base) Length { return max(0, a.At.Dist(b.At)-a.Radius-b.Radius) }

// Within reports whether Gap(a, b) <= d. It takes no root, and is small enough to be inlined.
func Within(a, b Base, d Length) bool {
	reach, x, y := int64(a.Radius+b.Radius)+int64(d), int64(a.At.X-b.At.X), int64(a.At.Y-b.At.Y)
	return d >= 0 && x*x+y*y <= reach*(reach+1)
}

// InContact reports whether two bases on one level touch. It knows nothing of
// what stands between them: see Scene.Reaches.
func InContact(a, b Base) bool {
	return a.Level == b.Level && covers(a.At, a.Radius+b.Radius+Contact, b.At)
}

// Overlap reports whether two bases on one level share any ground.
func Overlap(a, b Base) bool { return a.Level == b.Level && closer(a.At, b.At, a.Radius+b.Radius) }

// Behind reports whether other's centre lies strictly in from's rear half.
func Behind(from Base, facing Point, other Base) bool {
	return facing.dot(other.At.Sub(from.At)) < 0
}

// StandardBase is a 25 mm base on the ground.
func StandardBase(at Point) Base { return Base{At: at, Radius: StandardRadius} }
