package gamecore_test

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
	"deadair/maps"
)

var update = flag.Bool("update", false, "rewrite testdata/golden")

// Golden games are whole games, pinned by a hash of their events. A change that
// only moves code leaves them as they are. After any other, run
//
//	go test ./gamecore -run Golden -update
//
// and say in the commit why they changed.

// withoutWords returns an event with nothing in it that could be reworded.
func withoutWords(e gamecore.Event) gamecore.Event {
	e.Text, e.Name, e.Rule = "", "", ""
	if m := e.Entry; m != nil {
		e.Entry = &gamecore.Model{ID: m.ID, Side: m.Side, Profile: m.Profile, Base: m.Base, Facing: m.Facing, Hits: m.Hits, Posture: m.Posture}
	}
	if it := e.Item; it != nil {
		e.Item = &gamecore.Item{ID: it.ID, At: it.At, Level: it.Level, Carrier: it.Carrier, Gone: it.Gone}
	}
	if g := e.Gate; g != nil {
		e.Gate = &gamecore.Gate{Piece: g.Piece, Open: g.Open, Broken: g.Broken, Bolted: g.Bolted, Barricades: g.Barricades}
	}
	if c := e.Card; c != nil {
		e.Card = &gamecore.Card{ID: c.ID, Term: gamecore.Term{Rule: c.Rule}, Side: c.Side, Place: c.Place, Holder: c.Holder}
	}
	if r := e.Roll; r != nil {
		e.Roll = &gamecore.Roll{Die: r.Die, Need: r.Need, Faces: r.Faces}
	}
	if r := e.Result; r != nil {
		e.Result = &gamecore.Result{Draw: r.Draw, Winner: r.Winner}
		for side := range gamecore.Side(8) {
			e.Result.Awards = append(e.Result.Awards, gamecore.Award{Points: r.Points(side)})
		}
	}
	return e
}

// fingerprint plays a game out, and describes it in a line.
func (t trial) fingerprint(seed gamecore.Seed, levels []gamecore.Level) string {
	g, err := gamecore.NewOn(t.rules, gamecore.Setup{Episode: t.episode, Seats: gamecore.Seats(levels...), Seed: seed}, t.layout)
	if err != nil {
		t.Fatal(err)
	}
	if err := g.PlayOut(gamecore.Playout{Players: ai.Players(g.Setup().Seats), Limit: answerLimit}); err != nil {
		t.Fatal(err)
	}
	hash := sha256.New()
	for _, e := range g.Events() {
		if e.Kind == gamecore.Noted || e.Kind == gamecore.NightFell {
			continue
		}
		if err := json.NewEncoder(hash).Encode(withoutWords(e)); err != nil {
			t.Fatal(err)
		}
	}
	return fmt.Sprintf("seed %d: %d turns, %.8x", seed, g.Board().Turn, hash.Sum(nil))
}

// checkGolden compares three games of each episode with a file. A side that choose gives no level is left out, with its episode.
func checkGolden(t *testing.T, name string, choose func(gamecore.SideInfo) gamecore.Level) {
	slowtest.Skip(t)
	t.Parallel()
	var lines []string
	for _, entry := range maps.Builtin() {
		trial := newTrial(t, entry.Episode)
		var levels []gamecore.Level
		for _, side := range trial.rules.Sides() {
			levels = append(levels, choose(side))
		}
		for seed := gamecore.Seed(1); seed <= 3 && !slices.Contains(levels, ""); seed++ {
			lines = append(lines, string(entry.ID)+", "+trial.fingerprint(seed, levels))
		}
	}
	path, got := "testdata/golden/"+name+".txt", strings.Join(lines, "\n")+"\n"
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if diff := cmp.Diff(string(want), got); err != nil || diff != "" {
		t.Errorf("%s: %v -pinned +played:\n%s", path, err, diff)
	}
}

func TestGoldenScriptedGames(t *testing.T) {
	checkGolden(t, "scripted", func(side gamecore.SideInfo) gamecore.Level {
		if slices.Contains(side.Levels, gamecore.Scripted) {
			return gamecore.Scripted
		}
		return side.Levels[0]
	})
}

// The living play at random here, so that a change to the scripts leaves these games alone.
func TestGoldenGamesOfThePrintedSoloRules(t *testing.T) {
	checkGolden(t, "book", func(side gamecore.SideInfo) gamecore.Level {
		switch {
		case !side.Undead:
			return gamecore.Random
		case slices.Contains(side.Levels, gamecore.Book):
			return gamecore.Book
		}
		return ""
	})
}

// Random players give every kind of order, which the scripts do not.
func TestGoldenRandomGames(t *testing.T) {
	checkGolden(t, "random", func(gamecore.SideInfo) gamecore.Level { return gamecore.Random })
}
