package innswich

import (
	"slices"

	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// find is what a token can turn out to be.
type find struct {
	name string
	// news is its line in the log. A bad find ends the move.
	news   string
	bad    bool
	effect func(unit)
}

var (
	lurker  = find{"a lurker", "A zombie lurches out at {model}.", true, func(u unit) { u.disturb(zombie) }}
	draught = find{"a healing draught", "{model} can drink it in his hero phase.", false, func(u unit) { u.Kit.Draughts++ }}
)

// usualFinds has an entry for each total of two dice, from 2.
var usualFinds = [...]find{
	{"a cellar beast", "Something claws its way out at {model}.", true, func(u unit) { u.disturb(beast) }},
	{"a rotten floor", "The floor gives way under {model}.", true, func(u unit) { u.suffer(1) }},
	lurker,
	{"good boots", `{model} moves 1" further.`, false, unit.putOnBoots},
	{"a shield", "{model} has a save that is better by 1.", false, func(u unit) { u.Kit.Shield = true }},
	draught,
	{"a pistol", "{model} can fire it as well as a handgun.", false, unit.takePistol},
	{"a great blade", "{model} fights with it from now on.", false, func(u unit) { u.Kit.Melee = greatBlade }},
	{"a powder bomb", "{model} can throw it once, instead of shooting.", false, func(u unit) { u.Kit.Bomb = true }},
	{"a holy charm", "Zombies have −1 to hit {model}.", false, func(u unit) { u.Kit.Charm = true }},
	{"a village map", "{model} has +2 to escape.", false, func(u unit) { u.Kit.Map = true }},
}

// findOn reads a total off the usual list, or off that of a lottery.
func findOn(list maps.Special, total int) *find {
	switch {
	case list == kindLottery && total <= 4:
		return &draught
	case list == cruelLottery && total >= 5 && total <= 7:
		return &lurker
	}
	return &usualFinds[total-2]
}

// findList is the list in use. In the long lottery a die picks it.
func (g *game) findList(d tabletop.Dice) maps.Special {
	if g.Plays(longLottery) {
		lists := [...]maps.Special{kindLottery, "", cruelLottery}
		return lists[d.D3("lottery", "Which list", func(n int) string { return [...]string{"kind", "usual", "cruel"}[n-1] })-1]
	}
	for _, list := range [...]maps.Special{kindLottery, cruelLottery} {
		if g.Plays(list) {
			return list
		}
	}
	return ""
}

// uncover removes a token, and rolls for it until a result comes up that is not crossed off.
func (u unit) uncover(id gamecore.ItemID) {
	g, token := u.g, *u.g.Board.Item(id)
	token.Gone, u.ThisTurn.Searched = true, true
	u.Finds++
	u.Emit(gamecore.Event{Kind: gamecore.ItemChanged, Item: &token})
	list := g.findList(u.Throw())
	total := 0
	for total == 0 || slices.Contains(g.Found, total) {
		total = u.Throw().Total(tabletop.D6("tokens", "Token", 0), 2, func(total int) string {
			if slices.Contains(g.Found, total) {
				return "found already"
			}
			return findOn(list, total).name
		})
	}
	g.Found = append(g.Found, total)
	f := findOn(list, total)
	u.Note("tokens", f.news)
	if f.bad {
		u.ThisTurn.Left = 0
	}
	f.effect(u)
	if !f.bad {
		u.showGear()
	}
}

// findOdds are those of a good and of a bad find, given what is crossed off.
func (g *game) findOdds() []gamecore.Chance {
	const good, bad, again = 0, 1, 2
	odds := tabletop.Odds(again, func(d tabletop.Dice) int {
		list := g.findList(d)
		total := d.Total(tabletop.D6("", "", 0), 2, nil)
		switch {
		case slices.Contains(g.Found, total):
			return again
		case findOn(list, total).bad:
			return bad
		}
		return good
	})
	either := odds[good] + odds[bad]
	return []gamecore.Chance{{Label: "something useful", P: odds[good] / either}, {Label: "something nasty", P: odds[bad] / either, Bad: true}}
}

// disturb sets one of the dead down in contact with him.
func (u unit) disturb(profile maps.ProfileID) {
	if profile == beast || u.g.vacancies(1) > 0 {
		u.summon(profile, u.Base.At.Toward(u.Base.At.Add(u.Facing), move.Least), func(at physics.Point) bool {
			return u.g.Terrain().Sight(u.Base, physics.StandardBase(at)) != physics.Hidden
		})
	}
}

func (u unit) putOnBoots() {
	u.Kit.Move++
	if !u.ThisTurn.Rushing {
		u.ThisTurn.Left += physics.Inch
	}
}

func (u unit) takePistol() {
	left := u.Kit.shotsIn(pistol)
	*left += pistolShots
	if !u.g.Plays(gauntlet) {
		*left = plenty
	}
}

const drink gamecore.Verb = "drink"

var drinkOrder = order{
	Verb: drink, Kind: gamecore.UseOrder, Rule: "tokens", Label: "Drink draught", Help: "Regain D3 wounds. It can be used once.",
	Suits: func(u unit) bool { return u.Kit.Draughts > 0 },
	May: func(u unit) gamecore.Refusal {
		if u.Hits == u.MaxHits {
			return "He is unhurt."
		}
		return ""
	},
	Do: func(u unit, _ gamecore.Answer) {
		u.Kit.Draughts--
		n := u.Throw().D3("tokens", "Healing draught, D3", func(n int) string { return words.Count(n, "wound") })
		u.Emit(gamecore.Event{Kind: gamecore.Healed, Value: min(u.Hits+n, u.MaxHits), Rule: "tokens", Text: "{model} is back to {value}."})
	},
}
