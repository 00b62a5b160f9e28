package scenes

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/scenes/internal/ui"
)

// playedUntil returns a game of an episode, for some levels of player, that scripts have played until it is as wanted.
func playedUntil(t testing.TB, id string, wanted func(*gamecore.Game) bool, levels ...gamecore.Level) *gamecore.Game {
	t.Helper()
	model := played(t, id, 0)
	for seed := gamecore.Seed(1); seed <= 40; seed++ {
		g, err := gamecore.New(model.Rules(), gamecore.Setup{Episode: model.Setup().Episode, Seats: gamecore.Seats(levels...), Seed: seed})
		for err == nil && !wanted(g) && g.Question() != nil {
			err = g.Answer(g.Script(gamecore.Scripted))
		}
		if err != nil {
			t.Fatal(err)
		}
		if wanted(g) {
			return g
		}
	}
	t.Fatalf("no game of %s came to what was wanted", id)
	return nil
}

// atRoll starts a game at the prompt for a roll of several dice, of which one has been changed already.
func (s screenCheck) atRoll() {
	s.StartGame(playedUntil(s.t, "break-down", func(g *gamecore.Game) bool {
		q := g.Question()
		return q != nil && q.Seat == 0 && q.ChangesRoll() && len(q.Roll.Extras) > 1 && g.Script(gamecore.Scripted).Verb == "applaud"
	}, gamecore.Human, gamecore.Scripted))
	s.await("Keep it")
}

func (s screenCheck) prompts() {
	s.atRoll()
	s.see("prompt-roll")
	s.StartGame(playedUntil(s.t, "break-down", func(g *gamecore.Game) bool {
		q := g.Question()
		return q != nil && q.Seat == 0 && q.ID == "redraw"
	}, gamecore.Human, gamecore.Scripted))
	s.await("Redraw")
	s.see("prompt-card")
}

// cinema sees an episode's opening, and its ending.
func (s screenCheck) cinema() {
	s.Settings.Titles = true
	defer func() { s.Settings.Titles = false }()
	s.StartEpisode(played(s.t, "still-waters", 0))
	s.settle()
	s.see("opening")
	s.ending("still-waters")
}

// ending sees the last scene of an episode that the living win by getting away.
func (s screenCheck) ending(id string) {
	over := playedUntil(s.t, id, func(g *gamecore.Game) bool {
		escaped := func(m gamecore.Model) bool { return m.Posture == gamecore.Escaped }
		return g.Board().Result.Over && g.Board().Result.Winner == 0 && slices.ContainsFunc(g.Board().Models, escaped)
	}, gamecore.Scripted, gamecore.Scripted)
	g, err := over.Rewind(over.Answered() - 1)
	if err != nil {
		s.t.Fatal(err)
	}
	s.StartGame(g)
	for range 10 {
		s.settle()
		if len(s.buttons("See the table")) > 0 {
			break
		}
	}
	s.await("See the table")
	s.press(ebiten.KeySpace)
	s.see("ending-" + id)
	s.see("battle-over", "See the table")
}

func (s screenCheck) colourBlind() {
	s.Settings.ColourBlind = true
	s.Frame.ColourBlind = true
	defer func() {
		s.Settings.ColourBlind = false
		s.Frame.ColourBlind = false
	}()
	s.atRoll()
	s.see("colour-blind-roll")
	for _, id := range []string{"escape-from-innswich", "the-cabin-in-the-woods"} {
		s.StartGame(played(s.t, id, 4))
		s.settle()
		s.see("colour-blind-" + id)
	}
	s.press(s.Frame.Keys.Chords(ui.Threat)[0].Key)
	s.see("colour-blind-threat")
	s.press(s.Frame.Keys.Chords(ui.Overview)[0].Key)
	s.settle()
	s.see("colour-blind-far")
}
