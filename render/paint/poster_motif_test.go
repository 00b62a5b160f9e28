package paint

import (
	"testing"

	"deadair/maps"
)

// A motif with no painter would look like the one that suits a bare table.
func TestEveryMotifHasAPictureOfItsOwn(t *testing.T) {
	seen := map[string]maps.Motif{}
	for _, motif := range maps.Motifs() {
		pixels := string(Poster(&maps.Episode{Poster: motif}, 24, 36).Pix)
		if other, ok := seen[pixels]; ok {
			t.Errorf("%s looks like %s", motif, other)
		}
		seen[pixels] = motif
	}
}
