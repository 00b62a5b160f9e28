package zombietv

import (
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// unstunnable is the lead in Defence over Strength at which nothing stuns.
const unstunnable = 3

// harm is a hit that has yet to be rolled on the Damage table.
type harm struct {
	// side deals it, through the model by if there is one.
	side       gamecore.Side
	by, victim gamecore.ModelID
	str, def   int
	// sources explains what has changed str and def.
	sources string

	melee, stuns, unarmed, infects, signature bool
	// shove is added to a pushback.
	shove catalogue.Inches
	// dice is the number of dice to wound, of which the highest counts.
	dice     int
	heroic   bool
	headShot []gamecore.Modifier
}

// harmBy returns what a weapon does in a model's hands, to nobody yet.
func (*game) harmBy(u unit, w *catalogue.Weapon) harm {
	h := harm{
		side: u.Side, by: u.ID, str: max(w.Strength(u.strength()), 1), dice: 1,
		stuns: w.Is(catalogue.Stuns), infects: u.Has(zombieInfection), heroic: u.ThisTurn.Heroic == woundRoll,
	}
	h.unarmed = w.Is(catalogue.Unarmed)
	h.signature = w.Is(catalogue.Signature)
	h.shove = w.Shove
	if w.Is(catalogue.HighCalibre) {
		h.dice++
	}
	if w.HeadShot != 0 && (!w.Is(catalogue.Scoped) || u.Tokens.Has(gamecore.Aimed)) {
		h.headShot = []gamecore.Modifier{{Term: w.Term(), Value: w.HeadShot}}
	}
	return h
}

func (h harm) to(victim unit) harm {
	h.victim, h.def = victim.ID, victim.defence()
	return h
}

func (h *harm) addStr(source string, n int) {
	h.str = max(h.str+n, 1)
	h.explain(source, n, "Str")
}

func (h *harm) addDef(source string, n int) {
	h.def = max(h.def+n, 1)
	h.explain(source, n, "Def")
}

func (h *harm) explain(source string, n int, stat string) {
	if n != 0 {
		h.sources += "; " + gamecore.Modifier{Term: gamecore.Term{Text: source}, Value: n}.String() + " " + stat
	}
}

// woundTargets is the Damage table: the roll needed, and any second roll needed
// after it. The first is zero if no wound is possible.
func woundTargets(str, def int) (first, second gamecore.Face) {
	switch lead := str - def; {
	case def == 0 || lead <= -6:
		return 0, 0
	case lead >= -2:
		return gamecore.Face(max(4-lead, 2)), 0
	default:
		return 6, gamecore.Face(1 - lead)
	}
}

func (h *harm) canWound() bool {
	first, _ := woundTargets(h.str, h.def)
	return first != 0
}

// needs words the rolls that a wound takes, as in " on 3+".
func (h *harm) needs() string {
	first, second := woundTargets(h.str, h.def)
	if h.heroic {
		first, second = max(first-heroicBonus, 1), max(second-heroicBonus, 0)
	}
	text := " on " + strconv.Itoa(int(first)) + "+"
	if second != 0 {
		text += " then " + strconv.Itoa(int(second)) + "+"
	}
	return text
}

func (g *game) woundTest(h *harm) test {
	first, _ := woundTargets(h.str, h.def)
	sources := h.sources
	for _, m := range g.Unit(h.victim).modifiers(defenceEffect) {
		sources += "; " + m.String() + " Def"
	}
	text := "Wound (Str " + strconv.Itoa(h.str) + " against Def " + strconv.Itoa(h.def) + sources + ")"
	t := test{
		Roll: gamecore.Roll{Term: gamecore.Term{Rule: "damage", Text: text}, Die: gamecore.D6, Need: first},
		kind: woundRoll, side: h.side, by: h.by, against: h.victim, unwanted: g.Unit(h.victim).Side == h.side,
		dice: h.dice, spare: h.dice - 1, intro: "{target}:", pass: "wounded", fail: "unharmed",
	}
	if h.stuns {
		t.pass = "stunned"
	}
	if h.heroic {
		t.modify(heroicRule, "heroic", heroicBonus)
	}
	return t
}

// wounds rolls one hit on the Damage table.
func (g *game) wounds(h *harm) bool {
	if !h.canWound() {
		g.note(h.victim, "damage", "{model} is too tough to harm that way.")
		return false
	}
	t := g.woundTest(h)
	if _, second := woundTargets(h.str, h.def); second != 0 {
		last := t
		last.Need, last.dice, last.spare = second, 1, 0
		t.pass = "one more roll"
		return g.roll(&t).passed() && g.roll(&last).passed()
	}
	return g.roll(&t).passed()
}

// saves is the window in which the victim's effects can cancel hits. It returns
// the hits that are left.
func (g *game) saves(h *harm, hits int) int {
	victim := g.Unit(h.victim)
	left := hits
	for range hits {
		for i := range g.book().abilities {
			if ab := &g.book().abilities[i]; ab.hit != nil && victim.Has(ab.id) && ab.hit(g, victim, h) {
				left--
				break
			}
		}
	}
	return left
}

// inflict takes hits through saves and damage.
func (g *game) inflict(h harm, hits int) {
	if g.Unit(h.victim).InPlay() {
		g.damage(&h, g.saves(&h, hits))
	}
}

// damage rolls hits on the Damage table, for as long as they can matter.
func (g *game) damage(h *harm, hits int) {
	victim := g.Unit(h.victim)
	for ; hits > 0 && victim.InPlay(); hits-- {
		roll := *h
		if h.signature && g.flourish(g.Unit(h.by), h.victim, "to wound", h.tryWithSpare) {
			roll.dice++
		}
		if !g.wounds(&roll) {
			continue
		}
		if h.stuns {
			g.stun(victim)
			return
		}
		if g.helmetHolds(victim) {
			continue
		}
		g.Emit(gamecore.Event{Kind: gamecore.Wounded, Model: victim.ID, Value: victim.Hits - 1})
		if victim.Hits == 0 {
			g.fell(victim, h)
		}
	}
}

// fell deals with a model that has lost its last Hit.
func (g *game) fell(victim unit, h *harm) {
	victim.FellOn = g.Board.Turn
	switch {
	case victim.Has(hardToKill) && !g.headShot(victim, h):
		g.takeOut(victim, gamecore.Body, catalogue.RuleOf(hardToKill), "{model} goes down, but may get up.")
	case victim.Side == survivors && h.infects:
		victim.Infected = true
		g.takeOut(victim, gamecore.Body, catalogue.RuleOf(zombieInfection), "{model} falls, infected.")
	case !victim.Undead && g.count(victim.Side, func(v unit) bool { return v.Has(medic) && v.ID != victim.ID }) > 0:
		victim.Dying = true
		g.takeOut(victim, gamecore.Body, catalogue.RuleOf(medic), "{model} falls. A Medic has until the end of the next turn.")
	case victim.Side == survivors:
		g.takeOut(victim, gamecore.Removed, "damage", "{model} is killed.")
	default:
		g.takeOut(victim, gamecore.Removed, "damage", "{model} is destroyed.")
	}
	for i := range g.book().abilities {
		if ab := &g.book().abilities[i]; ab.fell != nil && victim.Has(ab.id) {
			ab.fell(g, victim)
		}
	}
}

// takeOut puts a model out of play, for whatever reason.
func (g *game) takeOut(u unit, posture gamecore.Posture, rule gamecore.RuleID, text string) {
	if u.InPlay() && posture != gamecore.Escaped {
		for i := range g.book().abilities {
			if ab := &g.book().abilities[i]; ab.lost != nil && u.Has(ab.id) {
				ab.lost(g, u)
			}
		}
	}
	g.Scenario.Drop(u.Model, posture == gamecore.Escaped)
	g.mark(u, 0, ^gamecore.Jammed)
	g.pose(u, posture, rule, text)
}

// canKill reports whether a blow that would stun may take a Hit instead.
func (h *harm) canKill() bool { return h.unarmed && h.str > h.def }

// canStun reports whether a blow may stun its victim.
func (h *harm) canStun(victim unit) bool {
	return h.stuns && h.def < h.str+unstunnable && !victim.stunned()
}
