package exchange

import "deadair/internal/words"

// Summary says what a layer holds, as in "12 tiles, hidden".
func (l Layer) Summary() string {
	summary := map[Contents]string{Tiles: words.Count(l.Count, "tile"), Objects: words.Count(l.Count, "object"), Picture: "a picture"}[l.Holds]
	if l.Hidden {
		summary += ", hidden"
	}
	return summary
}
