package battle

import (
	"path"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// attackersOf lists, for each enemy, the models of the side being asked that have an attack of some kind on it.
func attackersOf(g *gamecore.Game, kind gamecore.OrderKind) map[gamecore.ModelID][]gamecore.ModelID {
	attackers := map[gamecore.ModelID][]gamecore.ModelID{}
	for _, m := range g.Board().Models {
		for _, o := range orders.OfKind(orders.Allowed(g.Guide().Orders(m.ID)), kind) {
			if o.Target != 0 && o.Card == 0 && !slices.Contains(attackers[o.Target], m.ID) {
				attackers[o.Target] = append(attackers[o.Target], m.ID)
			}
		}
	}
	return attackers
}

// groupFacing returns a rig with a group selected, each of whom has an attack of some kind on an enemy.
func groupFacing(t *testing.T, id maps.ID, kind gamecore.OrderKind) (r *rig, enemy gamecore.ModelID) {
	t.Helper()
	var ids []gamecore.ModelID
	r = rigAtOrders(t, withOnePlayer(t, episode(t, rulesets.All(), id, 1, gamecore.Human)), func(g *gamecore.Game) bool {
		attackers := attackersOf(g, kind)
		for _, m := range g.Board().Models {
			enemy = m.ID
			ids = attackers[enemy]
			if len(ids) > 1 && g.Guide().Singly(ids) == "" {
				return true
			}
		}
		return false
	})
	r.selection.Select(ids...)
	r.app.Frame.Redraw()
	r.tick()
	if len(r.selection.Models) != len(ids) || !slices.Contains(r.crossHairs(), enemy) {
		t.Fatalf("of %v, %v are selected, and %v marked, at %q", ids, r.selection.Models, r.crossHairs(), r.shown.Question().Prompt)
	}
	return r, enemy
}

// toOrders lets any prompts go by, until orders are asked for.
func (r *rig) toOrders() {
	r.t.Helper()
	for r.await(); r.shown.Question() != nil && !r.shown.Question().TakesOrders; r.await() {
		r.perform(r.scripted())
	}
}

func TestAClickOnAnEnemySendsEachOfAGroupThatCanAtIt(t *testing.T) {
	slowtest.Skip(t)
	for name, kind := range map[string]gamecore.OrderKind{
		"charge/plague-pits": gamecore.FightOrder, "shoot/plague-pits": gamecore.ShootOrder,
		"charge/the-cabin-in-the-woods": gamecore.FightOrder, "shoot/the-cabin-in-the-woods": gamecore.ShootOrder,
		"shoot/escape-from-innswich": gamecore.ShootOrder,
		"shoot/until-daybreak":       gamecore.ShootOrder, "shoot/scavenge": gamecore.ShootOrder,
	} {
		t.Run(name, func(t *testing.T) {
			r, enemy := groupFacing(t, maps.ID(path.Base(name)), kind)
			ids := r.selection.Models
			turn := r.shown.Game().Board().Turn
			since := len(r.shown.Game().Events())
			r.clickModel(enemy)
			r.toOrders()
			acted := func(id gamecore.ModelID) bool {
				return slices.ContainsFunc(r.shown.Game().Events()[since:], func(e gamecore.Event) bool { return e.Model == id })
			}
			if !slices.ContainsFunc(ids, acted) {
				t.Fatal("nobody did anything")
			}
			if r.shown.Question() == nil || r.shown.Game().Board().Turn != turn {
				return
			}
			for _, id := range attackersOf(r.shown.Game(), kind)[enemy] {
				if slices.Contains(ids, id) && !acted(id) {
					t.Errorf("%s could have attacked, and did not", r.shown.Game().Board().Model(id).Name)
				}
			}
		})
	}
}

func TestOneUndoTakesBackAGroupsChargeThatRolledNoDie(t *testing.T) {
	slowtest.Skip(t)
	var enemy gamecore.ModelID
	var ids []gamecore.ModelID
	r := soloAt(t, "plague-pits", func(g *gamecore.Game) bool {
		if !livingOrders(g) {
			return false
		}
		attackers := attackersOf(g, gamecore.FightOrder)
		for _, m := range g.Board().Models {
			enemy = m.ID
			ids = attackers[enemy]
			if len(ids) > 1 && ordersWithoutDice(g, orders.NewGroupAttack(g.Board(), ids, enemy)) > 1 {
				return true
			}
		}
		return false
	})
	before := r.shown.Game().Digest()
	answered := r.shown.Game().Answered()
	r.selection.Select(ids...)
	r.app.Frame.Redraw()
	r.clickModel(enemy)
	r.await()
	if r.shown.Game().Answered() < answered+2 {
		t.Fatal("fewer than two charged")
	}
	r.press(ui.Undo)
	r.await()
	if r.shown.Game().Digest() != before {
		t.Error("the game is not as it was")
	}
}

// ordersWithoutDice counts the orders of an attack. It is zero if a die is rolled.
func ordersWithoutDice(g *gamecore.Game, attack *orders.GroupAttack) (n int) {
	trial := g.Try(true)
	for a, ok := attack.Next(trial.Game); ok; a, ok = attack.Next(trial.Game) {
		if trial.Answer(a) != nil || trial.InDoubt() {
			return 0
		}
		n++
	}
	return n
}

func TestAGroupIsToldThatItCanAttack(t *testing.T) {
	slowtest.Skip(t)
	r, _ := groupFacing(t, "plague-pits", gamecore.ShootOrder)
	if shoot := r.actionButton(gamecore.ShootOrder); !shoot.Main || r.actionButton(gamecore.MoveOrder).Refusal == "" {
		t.Errorf("in a shooting phase Shoot is %+v", shoot)
	}
	if said := r.bar.Heading.Instruction(r.app.Frame, r.shown.Question()); !strings.Contains(said, "Click an enemy") {
		t.Errorf("the instruction is %q", said)
	}
}
