package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

func wordIDs[ID ~string](words []gamecore.Word[ID]) (ids []ID) {
	for _, w := range words {
		ids = append(ids, w.ID)
	}
	return ids
}

func TestTheVocabularyIsWhatTheRulesAccept(t *testing.T) {
	v := Rules().Vocabulary()
	if !slices.Equal(wordIDs(v.Finds), finds) {
		t.Errorf("it has %q, want %q", wordIDs(v.Finds), finds)
	}
	e := &maps.Episode{
		Sides:    v.Usual.Sides,
		Exits:    []maps.Exit{{Side: sideIDs[survivors]}},
		Searches: []maps.Search{{Finds: v.Usual.Finds}},
		Spawns:   []maps.Spawn{{Side: sideIDs[zombies], Ratings: v.Usual.Ratings}},
		Scores:   []maps.Score{{Side: sideIDs[survivors], Of: wordIDs(v.Ranks)}},
	}
	for _, p := range Rules().Check(e) {
		t.Error(p)
	}
}
