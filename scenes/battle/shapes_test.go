package battle

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/physics"
)

// shape is everything about an option that decides how it is given.
type shape struct {
	question gamecore.QuestionID
	verb     gamecore.Verb
	card     gamecore.RuleID

	spot, target, piece, item, outOfTurn, aloft bool
}

// offers lists the question's own options, and the orders of the model that is up.
func offers(g *gamecore.Game) []gamecore.Option {
	q := g.Question()
	if !q.TakesOrders {
		return q.Options
	}
	return slices.Concat(q.Options, g.Guide().Orders(q.Model))
}

func shapeOf(g *gamecore.Game, o *gamecore.Option) shape {
	q, b := g.Question(), g.Board()
	s := shape{question: q.ID, verb: o.Verb, spot: o.NeedsSpot, target: o.Target != 0, piece: o.Piece != 0, item: o.Item != 0}
	if o.Card != 0 && q.TakesOrders {
		s.card = b.Card(o.Card).Rule
	}
	if o.Verb == gamecore.Move {
		s.outOfTurn, s.aloft = g.Setup().Seats[q.Seat].Side != b.Acting, b.Model(o.Model).Base.Level > 0
	}
	return s
}

// spotFor completes an option with a spot that the rules allow, if it needs one.
func spotFor(g *gamecore.Game, o *gamecore.Option) (gamecore.Answer, bool) {
	a, size := o.Answer, g.Layout().Table.Size()
	for i := 0; o.NeedsSpot && i < 200; i++ {
		a.At = physics.Point{X: size.X * physics.Length(i%14+1) / 15, Y: size.Y * physics.Length(i/14+1) / 16}
		if g.Check(a) == "" {
			break
		}
	}
	return a, g.Check(a) == ""
}

// Whole games by clicks meet only the common options. Many more are played here
// without a window, and the first option of each shape is then given by clicks.
func TestEveryShapeOfOptionCanBeGivenByClicks(t *testing.T) {
	seen, random := map[shape]bool{}, ai.New(gamecore.Random)
	for _, entry := range episodes() {
		if entry.Episode.IsMap() {
			continue
		}
		people := slices.Repeat([]gamecore.Level{gamecore.Human}, len(must(rulesets.All().For(entry.Episode))(t).Sides()))
		sample := episode(t, rulesets.All(), entry.ID, 0, people...)
		r := newRigAt(t, sample, smallScale, sample.Rules().Habits()...)
		for seed := range gamecore.Seed(slowtest.Size(12, 1)) {
			g := episode(t, rulesets.All(), entry.ID, seed, people...)
			for g.Question() != nil && g.Answered() < 500 {
				for _, o := range offers(g) {
					if kind := shapeOf(g, &o); o.Refusal == "" && !seen[kind] {
						if a, ok := spotFor(g, &o); ok {
							seen[kind] = true
							r.resume(g.Clone())
							r.verify(a)
						}
					}
				}
				a := random(g)
				if seed%2 == 1 && g.Answered()%4 > 0 {
					a = g.Script(gamecore.Scripted) // so that the sides come to blows
				}
				if err := g.Answer(a); err != nil {
					t.Fatalf("%+v, to %q: %v", a, g.Question().Prompt, err)
				}
			}
		}
	}
	t.Logf("%d shapes", len(seen))
	if testing.Short() {
		return // one game does not offer the rare shapes
	}
	for name, is := range map[string]func(shape) bool{
		"a card on a spot":     func(s shape) bool { return s.card != "" && s.spot },
		"a spot and a target":  func(s shape) bool { return s.spot && s.target },
		"a spot in a prompt":   func(s shape) bool { return s.spot && s.question != "orders" && s.verb != gamecore.Place },
		"a piece in a prompt":  func(s shape) bool { return s.piece && s.question != "orders" },
		"an order out of turn": func(s shape) bool { return s.outOfTurn },
		"a move across a roof": func(s shape) bool { return s.aloft },
	} {
		met := false
		for s := range seen {
			met = met || is(s)
		}
		if !met {
			t.Errorf("no game offered %s", name)
		}
	}
}

// resume switches the rig to another game on the same table, which saves painting it again.
func (r *rig) resume(g *gamecore.Game) {
	r.shown.Session.SetGame(g)
	r.player.ClearControls()
	r.selection.Last = 0
	r.shown.Animator.Rewind(g.Events())
	r.app.Frame.Redraw()
	for r.await(); r.shown.Handover.Waiting; r.await() {
		r.clickButton("Take over")
	}
}
