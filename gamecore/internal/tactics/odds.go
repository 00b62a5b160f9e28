package tactics

// OnD6 is what comes of a wound that needs each of some rolls, on a face or more.
func OnD6(needs ...int) Wounds {
	const faces = 6
	wounds := Wound
	for _, need := range needs {
		wounds = wounds * Wounds(min(max(faces+1-need, 0), faces)) / faces
	}
	return wounds
}
