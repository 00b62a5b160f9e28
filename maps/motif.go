package maps

// Motif names the picture on a poster. It never affects play.
type Motif string

// Motifs lists the pictures that a poster can have.
func Motifs() []Motif {
	return []Motif{
		"abbey", "car-lot", "cemetery", "company", "dam", "drive-in", "farm", "ferry", "forest", "giant", "hospital", "lighthouse", "marsh",
		"mast", "mill", "plague-doctor", "railway", "roadblock", "roadside", "scarecrow", "scrapyard", "siege", "stadium", "street", "studio", "test-card",
	}
}
