package battle

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

func (r *rig) pixels() []byte {
	canvas, pixels := ebiten.NewImage(1280, 720), make([]byte, 4*1280*720)
	defer canvas.Deallocate()
	r.app.Frame.Redraw()
	r.tick()
	r.app.Frame.Draw(canvas)
	canvas.ReadPixels(pixels)
	return pixels
}

// public is a game's history with the cards in hand face down.
func public(g *gamecore.Game) []gamecore.Event {
	events := slices.Clone(g.Events())
	for i, e := range events {
		if e.Card != nil && e.Text == "" {
			events[i].Card = &gamecore.Card{ID: e.Card.ID, Deck: e.Card.Deck, Side: e.Card.Side, Place: e.Card.Place}
		}
	}
	return events
}

func TestGamesThatDifferOnlyInSecretsHandOverAlike(t *testing.T) {
	slowtest.Skip(t)
	deal := func(seed gamecore.Seed) *gamecore.Game {
		return breakDown(t, rulesets.All(), seed, gamecore.Human, gamecore.Human)
	}
	one, other := deal(1), deal(2)
	for seed := gamecore.Seed(3); one.Question().Seat != other.Question().Seat || !reflect.DeepEqual(public(one), public(other)); seed++ {
		other = deal(seed)
		if seed > 200 {
			t.Fatal("no two deals look alike from across the table")
		}
	}
	a, b := newRigAt(t, one, 1, one.Rules().Habits()...), newRigAt(t, other, 1, one.Rules().Habits()...)
	a.await()
	b.await()
	handAndBar := func(r *rig) []byte { return r.pixels()[4*1280*int(r.panels.Cards.Y):] }
	if !bytes.Equal(handAndBar(a), handAndBar(b)) || !slices.Equal(a.app.Frame.Buttons(), b.app.Frame.Buttons()) || !reflect.DeepEqual(a.shown.Animator.Log, b.shown.Animator.Log) {
		t.Error("a hand that lies face down, a button or the log tells the two games apart")
	}
	for _, r := range []*rig{a, b} {
		r.clickButton("Lift the hand")
		r.tick()
	}
	if !a.shown.Handover.Waiting || !bytes.Equal(a.pixels(), b.pixels()) {
		t.Error("the blank screen tells the two games apart")
	}
	for _, r := range []*rig{a, b} {
		r.clickButton("Take over")
		r.rest()
	}
	if bytes.Equal(handAndBar(a), handAndBar(b)) {
		t.Error("the player cannot tell the two hands apart either")
	}
}

func TestAHandIsShownOnlyToItsOwner(t *testing.T) {
	slowtest.Skip(t)
	for name, r := range map[string]*rig{
		"hotseat": hotseat(t), "solo": solo(t),
		"solo as the horde": newRig(t, breakDown(t, rulesets.All(), 7, gamecore.Scripted, gamecore.Human)),
	} {
		// present is who was last told to take the mouse.
		present, outOfTurn := r.shown.Viewer, 0
		r.app.Settings.Speed = 100
		for r.shown.Game().Question() != nil && (r.shown.Game().Board().Turn < 2 || outOfTurn == 0) {
			r.tick()
			if r.shown.Handover.Waiting {
				present = r.shown.Viewer
				r.clickButton("Take over")
			}
			if name == "hotseat" && r.shown.Question() != nil && r.offers("Lift the hand") && r.shown.Game().Answered()%3 == 0 {
				r.clickButton("Lift the hand")
				continue
			}
			if !r.shown.ScreenShared() && slices.ContainsFunc(r.shown.Hand(), func(c gamecore.Card) bool { return c.Side != present }) {
				t.Fatalf("%s: the other side's cards are on show at answer %d", name, r.shown.Game().Answered())
			}
			if r.shown.Question() != nil {
				r.await()
				if r.shown.Viewer != r.shown.Game().Board().Acting || name != "hotseat" {
					outOfTurn++
				}
				r.player.Answer(r.scripted())
				r.app.Frame.Redraw()
			}
		}
		if outOfTurn == 0 {
			t.Errorf("%s: nobody was asked out of turn", name)
		}
	}
}

func TestACardThatTheSelectedModelCannotTakeAsksForOneThatCan(t *testing.T) {
	slowtest.Skip(t)
	for seed := range gamecore.Seed(40) {
		g := breakDown(t, rulesets.All(), seed, gamecore.Human, gamecore.Human)
		for g.Question() != nil && g.Board().Turn < 3 {
			plays := g.CardOptions()
			if o := orders.First(plays, func(o *gamecore.Option) bool {
				return o.Refusal == "" && !orders.NeedsTarget(o) && o.Model != 0 && slices.ContainsFunc(plays, func(p gamecore.Option) bool { return p.Card == o.Card && p.Model == 1 && p.Refusal != "" })
			}); o != nil {
				r := newRigAt(t, g, smallScale, g.Rules().Habits()...)
				r.resume(g)
				r.choose(1)
				r.clickCard(o.Card)
				if r.selection.Armed == nil || !r.selection.Armed.NeedsModel {
					t.Fatal("the card did not ask for a model")
				}
				r.clickModel(o.Model)
				r.tick()
				if r.shown.Animator.Card == nil || r.shown.Animator.Card.Card.ID != o.Card || r.selection.Last != o.Model {
					t.Errorf("on show is %+v after an order to model %d, want card %d on model %d", r.shown.Animator.Card, r.selection.Last, o.Card, o.Model)
				}
				return
			}
			if err := g.Answer(g.Script(gamecore.Scripted)); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Fatal("no such card was ever dealt")
}

func TestInputMeantForWhatWentBeforeDoesNotAnswerAPrompt(t *testing.T) {
	slowtest.Skip(t)
	r := solo(t)
	r.playUntil(func(q *gamecore.Question) bool { return q.Roll != nil })
	b, _ := r.button(func(b ui.Button) bool { return b.Main })
	r.point(b.Rect.Centre())
	r.input.Primary = true
	r.tick()
	r.shown.Revision = -1 // the prompt appears now, under a button that is down
	r.tick()
	before := r.shown.Game().Answered()
	r.input.Primary = false
	r.press(ui.Confirm)
	if r.shown.Game().Answered() != before {
		t.Fatal("the prompt was answered as it appeared")
	}
	r.await()
	r.press(ui.Confirm)
	if r.shown.Game().Answered() == before {
		t.Error("Enter does not answer it later")
	}
}

func TestEveryLinkOpensItsRule(t *testing.T) {
	slowtest.Skip(t)
	r := solo(t)
	inLog := func(l ui.Run) bool { return r.panels.Log.Contains(l.Rect.Centre()) }
	r.playUntil(func(*gamecore.Question) bool {
		return r.shown.Session.Ahead() && slices.ContainsFunc(r.app.Frame.Links(), inLog)
	})
	r.point(ui.Vec{}) // off any model, whose sheet would show instead
	r.await()
	links, before := slices.Clone(r.app.Frame.Links()), r.shown.Game().Digest()
	for _, panel := range []ui.Rect{r.panels.Log, r.panels.Sheet, r.prompts.Tray.Rect} {
		if !slices.ContainsFunc(links, func(l ui.Run) bool { return panel.Contains(l.Rect.Centre()) }) {
			t.Errorf("the panel at %v has no link", panel)
		}
	}
	for _, link := range links {
		r.click(link.Rect.Centre())
		if !r.menu.Rulebook.IsOpen() || r.menu.Rulebook.Showing() != gamecore.RuleID(link.Rule) {
			t.Errorf("a click on the link to %q shows %q", link.Rule, r.menu.Rulebook.Showing())
		}
		r.press(ui.Slot(0))
		r.press(ui.Cancel)
	}
	b, _ := r.button(func(b ui.Button) bool { return b.Rule != "" && b.Refusal == "" })
	r.point(b.Rect.Centre())
	r.press(ui.Rules)
	if !r.menu.Rulebook.IsOpen() || r.menu.Rulebook.Showing() != gamecore.RuleID(b.Rule) {
		t.Errorf("F1 on %q shows %q", b.Label, r.menu.Rulebook.Showing())
	}
	if r.shown.Game().Digest() != before || r.menu.IsOpen() {
		t.Error("input to the book reached the game")
	}
}
