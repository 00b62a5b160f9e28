package battle

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/recap"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/store"
)

// errand is the next thing for one model to do: an order if it is on offer, and else a click on a spot.
type errand struct {
	labels []string
	spot   physics.Point
}

func spotAt(x, y float64) physics.Point {
	return physics.Point{X: physics.Inches(x), Y: physics.Inches(y)}
}

// nextErrand gives the first three of the cast a job each: the generator, the bins and the roof. The first two then leave.
func (r *rig) nextErrand(rank int, m *gamecore.Model) (e errand, pending bool) {
	b := r.shown.Game().Board()
	fuel, keys, generator := b.Item(1), b.Item(2), b.Item(4)
	climbed := slices.ContainsFunc(b.Models, func(m gamecore.Model) bool { return m.Base.Level > 0 })
	switch {
	case !m.InPlay():
		return e, false
	case rank == 0 && fuel.Loose():
		return errand{[]string{"Pick up"}, fuel.At}, true
	case rank == 0 && !generator.Used:
		return errand{[]string{"Use"}, generator.At}, true
	case rank == 1 && keys.Hidden:
		return errand{[]string{"Search here", "Search"}, spotAt(24, 32)}, true
	case rank == 2:
		return errand{spot: spotAt(12.9, 26.5)}, m.Base.Level == 0
	}
	return errand{[]string{"Leave the table"}, spotAt(25+2*float64(rank), 21)}, generator.Used && climbed
}

// try reports whether the clicks for an errand gave an order.
func (r *rig) try(id gamecore.ModelID, e errand) bool {
	before := r.shown.Game().Answered()
	r.choose(id)
	if r.selection.Single() != id {
		return false
	}
	o := orders.First(r.selection.Options, func(o *gamecore.Option) bool { return slices.Contains(e.labels, o.Label) && o.Refusal == "" })
	if o != nil {
		r.pressOrder(o.Label)
		if r.shown.Game().Answered() == before {
			r.t.Fatalf("%q gave no order", o.Label)
		}
		return true
	}
	if r.shown.Game().Board().Model(id).Base.At.Dist(e.spot) > physics.Inch/4 {
		at := r.bringIntoView(e.spot)
		r.point(at)
		if in := r.mouse.Intent; in != nil && in.Preview.Refusal == "" && in.Answer.Target == 0 {
			r.click(at)
		}
	}
	return r.shown.Game().Answered() > before
}

// runErrands gives one answer toward them. The horde's player gives no orders.
func (r *rig) runErrands(cast []gamecore.ModelID) {
	if r.shown.Handover.Waiting {
		r.clickButton("Take over")
		return
	}
	if r.shown.Viewer != living {
		r.player.Answer(ai.Idle(r.shown.Game()))
		r.app.Frame.Redraw()
		return
	}
	q := r.shown.Question()
	var busy []gamecore.ModelID
	for rank, id := range cast {
		e, pending := r.nextErrand(rank, r.shown.Game().Board().Model(id))
		if pending && q.TakesOrders && r.shown.Game().Board().Turn > 0 && r.try(id, e) {
			return
		}
		if pending && q.Pick != nil && slices.Contains(q.Pick.Among, id) {
			busy = append(busy, id)
		}
	}
	done := gamecore.Answer{Verb: gamecore.Done}
	switch {
	case q.Pick != nil:
		idle := slices.DeleteFunc(slices.Clone(q.Pick.Among), func(id gamecore.ModelID) bool { return slices.Contains(busy, id) })
		r.perform(gamecore.Answer{Verb: gamecore.Choose, Models: slices.Concat(busy, idle)[:min(q.Pick.Max, len(q.Pick.Among))]})
	case q.ID == "leave":
		r.clickButton("Leave the table")
	case q.TakesOrders && r.shown.Game().Check(done) == "":
		r.perform(done)
	default:
		r.perform(r.scripted())
	}
}

// peaceful has the zombies taken off whenever they come near, so that the dice decide little.
func peaceful(e *maps.Episode) *maps.Episode {
	for i := range 60 {
		e.Triggers = append(e.Triggers, maps.Trigger{
			ID:   maps.ID(fmt.Sprint("peace-", i)),
			When: []maps.Condition{{Kind: maps.IfNear, Who: "zombie", Other: "survivors", Number: 1, Within: 14 * physics.Inch}},
			Do:   []maps.Action{{Kind: maps.DoRemove, Who: "zombie"}},
		})
	}
	return e
}

func TestAStoryIsPlayedByMouseUnderEveryRuleset(t *testing.T) {
	slowtest.Skip(t)
	for _, rules := range rulesets.All() {
		t.Run(string(rules.ID()), func(t *testing.T) {
			r := newRigAt(t, gameOf(t, peaceful(nightShift(t, rules.ID())), gamecore.Human), smallScale)
			r.app.Settings.Speed = 100
			r.await()
			cast := r.shown.ModelsWhere(func(m *gamecore.Model) bool { return m.Side == living && m.Posture != gamecore.Bystander })[:3]
			for answers := 0; r.shown.Question() != nil; r.await() {
				answers++
				if answers > 1000 {
					t.Fatalf("the errands go on for ever, at %+v", r.shown.Question())
				}
				r.runErrands(cast)
			}
			b := r.shown.Board()
			if b.Model(cast[2]).Base.Level != 1 || b.Night || len(b.Cleared) != 1 {
				t.Errorf("the climber is on level %d, night is %v, and %v are cleared", b.Model(cast[2]).Base.Level, b.Night, b.Cleared)
			}
			score := r.shown.Scoreboard()
			if len(score.Objectives) != 3 || slices.ContainsFunc(score.Objectives, func(o recap.Objective) bool { return !o.Won() }) || score.Score.Points(living) < 6 {
				t.Errorf("the objectives are %+v, and the score %+v", score.Objectives, score.Score)
			}
		})
	}
}

// atTheGenerator returns a rig whose selected model can start it, which is the next order of runErrands.
func atTheGenerator(t *testing.T, e *maps.Episode) *rig {
	r := newRigAt(t, gameOf(t, e, gamecore.Human), smallScale)
	r.await()
	runner := r.shown.ModelsWhere(func(m *gamecore.Model) bool { return m.Profile == "cop" })
	canUse := func(o gamecore.Option) bool { return o.Label == "Use" && o.Refusal == "" }
	for r.shown.Handover.Waiting || !r.shown.Question().TakesOrders || !slices.ContainsFunc(r.shown.Game().Guide().Orders(runner[0]), canUse) {
		r.runErrands(runner)
		r.await()
	}
	r.choose(runner[0])
	return r
}

func TestTheScreenTellsNothingBeforeItHasBeenShownAndASaveTellsTheSame(t *testing.T) {
	r := atTheGenerator(t, nightShift(t, "zombietv"))
	r.clickButton("Use")
	if !r.shown.Game().Board().Item(4).Used {
		t.Fatal("the button did not work the switch")
	}
	if score := r.shown.Scoreboard(); len(score.Objectives) != 2 || score.Objectives[0].Won() || score.Score.Points(living) != 0 || r.shown.Goal().Text != "Start the generator." {
		t.Errorf("while the switch is thrown, the screen has %+v, %+v and %q", score.Objectives, score.Score, r.shown.Goal().Text)
	}
	r.await()
	if score := r.shown.Scoreboard(); len(score.Objectives) != 3 || !score.Objectives[0].Won() || !strings.Contains(score.Summary(), "Start the generator (2)") {
		t.Errorf("afterwards it has %+v, and %q", score.Objectives, score.Summary())
	}

	path := must(r.app.Folder.Save(r.shown.Game()))(t)
	resumed := newRigAt(t, must(store.Load(rulesets.All(), path))(t), smallScale)
	resumed.await()
	if resumed.shown.Scoreboard().Summary() != r.shown.Scoreboard().Summary() || !slices.Equal(resumed.objectiveTitles(), r.objectiveTitles()) ||
		!reflect.DeepEqual(resumed.shown.Goal(), r.shown.Goal()) || !reflect.DeepEqual(resumed.shown.Animator.Log, r.shown.Animator.Log) {
		t.Errorf("the save opens with %q and %+v", resumed.shown.Scoreboard().Summary(), resumed.shown.Goal())
	}
}

func TestUndoTakesBackAnObjectiveAndWhatItsTriggerDid(t *testing.T) {
	e := nightShift(t, "zombietv")
	e.Objectives = e.Objectives[:2] // learning a secret would stop undo
	r := atTheGenerator(t, e)
	goal := r.shown.Goal()
	r.clickButton("Use")
	r.await()
	r.clickButton("Undo")
	r.await()
	b := r.shown.Board()
	if !b.Night || len(b.Cleared) > 0 || r.shown.Scoreboard().Objectives[0].Won() || r.shown.Scoreboard().Score.Points(living) != 0 || !reflect.DeepEqual(r.shown.Goal(), goal) || r.logged("Objective met") {
		t.Errorf("after undo, night is %v, %v are cleared, and the goal is %+v", b.Night, b.Cleared, r.shown.Goal())
	}
}
