package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// ability is what a special effect does. Those that are only properties, which
// a rule asks about with has, need no hooks.
//
// The windows open in the order of the fields below as a model activates,
// attacks, is hit and falls. Within a window, effects act in the table's order.
type ability struct {
	id maps.EffectID

	// activated runs as its model activates, and anyActivated as any model does.
	activated    func(*game, unit)
	anyActivated func(*game, unit)
	// charged runs as its model moves into contact. It returns true for an extra attack.
	charged func(g *game, u, target unit) bool
	// attacking adjusts its model's attack. It must change nothing else, since
	// previews call it too.
	attacking func(*game, unit, *catalogue.Attack, *blow)
	// reroll is asked about every die that affects a model, whoever has the
	// effect. To offer a re-roll it returns how to pay for it.
	reroll func(*game, unit, *test) (spend func())
	// hit runs for each hit on its model, and returns true to cancel it.
	hit func(*game, unit, *harm) bool
	// lost runs as its model leaves play, and fell afterwards if that was by
	// losing its last Hit.
	lost, fell func(*game, unit)
	// credits gives victory points at the end.
	credits func(*game, unit) gamecore.Award
}

// The special effects.
const (
	aGoodOffense       maps.EffectID = "a-good-offense"
	animal             maps.EffectID = catalogue.Animal
	blocker            maps.EffectID = "blocker"
	bodyArmour         maps.EffectID = "body-armour"
	catBurglar         maps.EffectID = "cat-burglar"
	conditioning       maps.EffectID = "conditioning"
	dangerMagnet       maps.EffectID = "danger-magnet"
	daringLeap         maps.EffectID = "daring-leap"
	deathBlossom       maps.EffectID = "death-blossom"
	dodge              maps.EffectID = "dodge"
	dontStopMeNow      maps.EffectID = "dont-stop-me-now"
	eagleEyes          maps.EffectID = "eagle-eyes"
	fanatic            maps.EffectID = "fanatic"
	fast               maps.EffectID = "fast"
	fistsOfFury        maps.EffectID = "fists-of-fury"
	greatStrength      maps.EffectID = "great-strength"
	hardToKill         maps.EffectID = "hard-to-kill"
	helpMe             maps.EffectID = "help-me"
	heroicSurge        maps.EffectID = "heroic-surge"
	hunger             maps.EffectID = "hunger-for-the-living"
	infiltrator        maps.EffectID = "infiltrator"
	inspirational      maps.EffectID = "inspirational"
	inventiveSlaughter maps.EffectID = "inventive-slaughter"
	kungFuGrip         maps.EffectID = "kung-fu-grip"
	lastManOnEarth     maps.EffectID = "last-man-on-earth"
	leader             maps.EffectID = catalogue.Leader
	loner              maps.EffectID = catalogue.Loner
	luck               maps.EffectID = "luck"
	manWithAPlan       maps.EffectID = "man-with-a-plan"
	medic              maps.EffectID = "medic"
	militaryTraining   maps.EffectID = "military-training"
	notBovvered        maps.EffectID = "not-bovvered"
	obeyMe             maps.EffectID = "obey-me"
	plucky             maps.EffectID = "plucky"
	psychic            maps.EffectID = "psychic"
	rage               maps.EffectID = "rage"
	repair             maps.EffectID = "repair"
	scavenger          maps.EffectID = "scavenger"
	screamer           maps.EffectID = "screamer"
	seductive          maps.EffectID = "seduce"
	sendInTheClones    maps.EffectID = "send-in-the-clones"
	sidekick           maps.EffectID = "sidekick"
	signatureWeapon    maps.EffectID = "signature-weapon"
	sixthSense         maps.EffectID = "sixth-sense"
	slow               maps.EffectID = "slow"
	small              maps.EffectID = "small"
	snapShooter        maps.EffectID = "snap-shot"
	telekinesis        maps.EffectID = "telekinesis"
	tumbling           maps.EffectID = "tumbling"
	unlucky            maps.EffectID = "unlucky"
	unstableInnards    maps.EffectID = "unstable-innards"
	weightInNumbers    maps.EffectID = "weight-in-numbers"
	zombieInfection    maps.EffectID = "zombie-infection"
	zombieReactions    maps.EffectID = "zombie-reactions"
)

// abilities is the table of hooks.
func abilities() []ability {
	return []ability{
		{id: sidekick, anyActivated: tagAlong},
		{id: leader, activated: lead},
		{id: screamer, activated: scream, lost: screamedInVain},
		{id: dangerMagnet, anyActivated: lure, lost: magnetLost},
		{id: rage, charged: enrage},
		{id: fistsOfFury, attacking: hitHarder},
		{id: kungFuGrip, attacking: grip},
		{id: inventiveSlaughter, attacking: slaughter},
		{id: weightInNumbers, attacking: pressIn},

		// Narrow re-rolls come before broad ones, so that the first on offer is
		// the cheapest.
		{id: aGoodOffense, reroll: ownReroll(aGoodOffense, func(_ *game, u unit, t *test) bool { return t.kind == hitRoll && t.by == u.ID })},
		{id: militaryTraining, reroll: ownReroll(militaryTraining, ownMorale)},
		{id: plucky, reroll: ownReroll(plucky, func(g *game, u unit, t *test) bool { return ownMorale(g, u, t) && g.count(u.Side, u.beside) == 0 })},
		{id: inspirational, reroll: inspire},
		{id: psychic, reroll: ownReroll(psychic, func(*game, unit, *test) bool { return true })},
		{id: helpMe, reroll: helpTheKid, credits: kidLost},

		{id: dodge, hit: duck},
		{id: bodyArmour, hit: deflect},
		{id: unstableInnards, fell: (*game).burstOpen},
		{id: sendInTheClones, fell: orderClone},
		{id: manWithAPlan, credits: planCameOff},
		{id: notBovvered, credits: stillNotBovvered},
	}
}

// ownReroll is the hook of an effect that re-rolls one of its own model's dice each turn.
func ownReroll(id maps.EffectID, applies func(*game, unit, *test) bool) func(*game, unit, *test) func() {
	return func(g *game, u unit, t *test) func() {
		if !u.canUse(id) || !u.InPlay() || !applies(g, u, t) {
			return nil
		}
		return func() { u.useForTurn(id) }
	}
}

func ownMorale(_ *game, u unit, t *test) bool { return t.nerve && t.by == u.ID }

// earn records victory points that an effect has decided during play.
func (g *game) earn(side gamecore.Side, points int, reason string) {
	g.Earned = append(g.Earned, gamecore.Award{Side: side, Points: points, For: reason})
}
