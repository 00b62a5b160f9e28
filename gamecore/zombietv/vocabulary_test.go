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
		Exits:    []maps.Exit{{Side: v.Leavers[0]}},
		Searches: []maps.Search{{Finds: v.Usual.Finds}},
		Spawns:   []maps.Spawn{{Side: v.Reinforced[0], Ratings: v.Usual.Ratings}},
		Scores:   []maps.Score{{Side: v.Leavers[0], Of: wordIDs(v.Ranks)}},
	}
	for _, p := range Rules().Check(e) {
		t.Error(p)
	}
}
