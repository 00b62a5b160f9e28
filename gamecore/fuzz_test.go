package gamecore_test

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

// FuzzEpisode holds the rules to this: any episode that they accept can be begun.
func FuzzEpisode(f *testing.F) {
	for _, entry := range maps.Builtin() {
		f.Add(entry.Source())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if draft, err := maps.ParseDraft("", data); err == nil {
			_, _ = draft.Episode.Revise(data)
		}
		file, err := maps.Parse("", data)
		if err != nil || file.Episode.IsMap() {
			return
		}
		rules, err := rulesets.All().For(file.Episode)
		if err != nil {
			return
		}
		seats := gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(rules.Sides()))...)
		if g, err := gamecore.New(rules, gamecore.Setup{Episode: file.Episode, Seats: seats}); err == nil {
			if err := g.PlayOut(gamecore.Playout{Players: ai.Players(seats), Limit: 5}); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// FuzzSave changes the inside of a save and makes its checksum good, so that the change is read.
func FuzzSave(f *testing.F) {
	for _, path := range keptSaves(f) {
		var outside struct {
			Format int
			Game   json.RawMessage
		}
		data, err := os.ReadFile(path)
		if err = errors.Join(err, json.Unmarshal(data, &outside)); err != nil {
			f.Fatal(err)
		}
		f.Add(outside.Format, []byte(outside.Game))
	}
	f.Fuzz(func(t *testing.T, format int, game []byte) {
		_, _ = gamecore.Load(rulesets.All(), game)
		g, err := gamecore.Load(rulesets.All(), fmt.Appendf(nil, `{"kind":"deadair-save","format":%d,"checksum":"%x","game":%s}`, format, sha256.Sum256(game), game))
		if err != nil {
			return
		}
		if _, err := g.Save(); err != nil {
			t.Fatal(err)
		}
	})
}
