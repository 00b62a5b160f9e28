package battle

import (
	"slices"
	"strconv"
	"testing"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/scenes/internal/ui"
)

// crowded returns a prompt that is padded to so many answers, with sixteen cards in hand.
func crowded(t *testing.T, answers int) *rig {
	r := solo(t)
	r.playUntil(func(q *gamecore.Question) bool { return q.Roll != nil })
	r.player.TakeBackAhead()
	r.shown.Session.Withdraw()
	q, board := r.shown.Game().Question(), r.shown.Board()
	articles := slices.DeleteFunc(r.shown.Game().Rules().Reference(), func(a gamecore.Article) bool { return a.Chapter != "Scavenge cards" })
	for i := 0; len(q.Options) < answers; i++ {
		a := articles[i%len(articles)]
		q.Options = slices.Insert(q.Options, 0, gamecore.Option{Answer: gamecore.Answer{Variant: strconv.Itoa(i)}, Label: a.Title, Help: a.Paragraphs[0]})
	}
	for i := 0; len(r.shown.Hand()) < 16; i++ {
		a, id := articles[i], gamecore.CardID(len(board.Cards)+1)
		board.Cards = append(board.Cards, gamecore.Card{ID: id, Term: gamecore.Term{Rule: a.ID, Text: a.Title}, Place: gamecore.InHand})
	}
	r.shown.Revision = -1
	r.app.Frame.Redraw()
	r.await()
	return r
}

func TestALongPromptAndAFullHandFitTheSmallestWindow(t *testing.T) {
	slowtest.Skip(t)
	r := crowded(t, 27)
	buttons, window := r.app.Frame.Buttons(), r.app.Frame.Window
	for i, b := range buttons {
		squeezed := b.Rect.X >= r.panels.Bar.X && b.Rect.X < r.panels.Bar.Max().X && (b.Rect.W < 44 || b.Rect.H < 20)
		if !window.Contains(b.Rect.Min()) || !window.Contains(b.Rect.Max()) || squeezed {
			t.Errorf("%q is at %v", b.Label, b.Rect)
		}
		if k := slices.IndexFunc(buttons, func(other ui.PlacedButton) bool { return other.Rect.Contains(b.Rect.Centre()) }); k != i {
			t.Errorf("%q lies under %q", b.Label, buttons[k].Label)
		}
	}
	options, before := r.shown.Question().Options, r.shown.Game().Answered()
	for _, o := range options {
		if _, ok := r.button(func(b ui.Button) bool { return b.Label == o.Label && b.Help == o.Help }); !ok {
			t.Errorf("%q is not on show", o.Label)
		}
	}
	r.clickButton(options[len(options)-1].Label)
	if r.shown.Game().Answered() == before {
		t.Error("the last answer cannot be given")
	}
}
