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
	handAndBar := func(r *rig) []byte { return r.pixels()[4*1280*int(r.panels.cards.Y):] }
	if !bytes.Equal(handAndBar(a), handAndBar(b)) || !slices.Equal(a.app.Frame.Buttons(), b.app.Frame.Buttons()) || !reflect.DeepEqual(a.animator.Log, b.animator.Log) {
		t.Error("a hand that lies face down, a button or the log tells the two games apart")
	}
	for _, r := range []*rig{a, b} {
		r.clickButton("Lift the hand")
		r.tick()
	}
	if !a.handover.waiting || !bytes.Equal(a.pixels(), b.pixels()) {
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
		present, outOfTurn := r.viewer, 0
		r.app.Settings.Speed = 100
		for r.game().Question() != nil && (r.game().Board().Turn < 2 || outOfTurn == 0) {
			r.tick()
			if r.handover.waiting {
				present = r.viewer
				r.clickButton("Take over")
			}
			if name == "hotseat" && r.question() != nil && r.offers("Lift the hand") && r.game().Answered()%3 == 0 {
				r.clickButton("Lift the hand")
				continue
			}
			if !r.screenShared() && slices.ContainsFunc(r.hand(), func(c gamecore.Card) bool { return c.Side != present }) {
				t.Fatalf("%s: the other side's cards are on show at answer %d", name, r.game().Answered())
			}
			if r.question() != nil {
				r.await()
				if r.viewer != r.game().Board().Acting || name != "hotseat" {
					outOfTurn++
				}
				r.answer(r.scripted())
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
			if o := firstOption(plays, func(o *gamecore.Option) bool {
				return o.Refusal == "" && !needsTarget(o) && o.Model != 0 && slices.ContainsFunc(plays, func(p gamecore.Option) bool { return p.Card == o.Card && p.Model == 1 && p.Refusal != "" })
			}); o != nil {
				r := newRigAt(t, g, smallScale, g.Rules().Habits()...)
				r.resume(g)
				r.choose(1)
				r.clickCard(o.Card)
				if r.armed == nil || !r.armed.needsModel {
					t.Fatal("the card did not ask for a model")
				}
				r.clickModel(o.Model)
				r.tick()
				if r.animator.Card == nil || r.animator.Card.Card.ID != o.Card || r.last != o.Model {
					t.Errorf("on show is %+v after an order to model %d, want card %d on model %d", r.animator.Card, r.last, o.Card, o.Model)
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
	r.shownRevision = -1 // the prompt appears now, under a button that is down
	r.tick()
	before := r.game().Answered()
	r.input.Primary = false
	r.press(ui.Confirm)
	if r.game().Answered() != before {
		t.Fatal("the prompt was answered as it appeared")
	}
	r.await()
	r.press(ui.Confirm)
	if r.game().Answered() == before {
		t.Error("Enter does not answer it later")
	}
}

func TestEveryLinkOpensItsRule(t *testing.T) {
	slowtest.Skip(t)
	r := solo(t)
	inLog := func(l ui.Run) bool { return r.panels.log.Contains(l.Rect.Centre()) }
	r.playUntil(func(*gamecore.Question) bool {
		return r.session.Ahead() && slices.ContainsFunc(r.app.Frame.Links(), inLog)
	})
	r.point(ui.Vec{}) // off any model, whose sheet would show instead
	r.await()
	links, before := slices.Clone(r.app.Frame.Links()), r.game().Digest()
	for _, panel := range []ui.Rect{r.panels.log, r.panels.sheet, r.prompts.tray.Rect} {
		if !slices.ContainsFunc(links, func(l ui.Run) bool { return panel.Contains(l.Rect.Centre()) }) {
			t.Errorf("the panel at %v has no link", panel)
		}
	}
	for _, link := range links {
		r.click(link.Rect.Centre())
		if !r.rulebook.IsOpen() || r.rulebook.Showing() != gamecore.RuleID(link.Rule) {
			t.Errorf("a click on the link to %q shows %q", link.Rule, r.rulebook.Showing())
		}
		r.press(ui.Slot(0))
		r.press(ui.Cancel)
	}
	b, _ := r.button(func(b ui.Button) bool { return b.Rule != "" && b.Refusal == "" })
	r.point(b.Rect.Centre())
	r.press(ui.Rules)
	if !r.rulebook.IsOpen() || r.rulebook.Showing() != gamecore.RuleID(b.Rule) {
		t.Errorf("F1 on %q shows %q", b.Label, r.rulebook.Showing())
	}
	if r.game().Digest() != before || r.menu != menuClosed {
		t.Error("input to the book reached the game")
	}
}
