package innswich

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
)

const (
	kindLottery  maps.Special = "kind-lottery"
	cruelLottery maps.Special = "cruel-lottery"
	longLottery  maps.Special = "long-lottery"
	actionFilm   maps.Special = "action-film"
	survivor     maps.Special = "survivor"
	endlessHorde maps.Special = "endless-horde"
	gauntlet     maps.Special = "gauntlet"
	treachery    maps.Special = "treachery"
)

var variants = []gamecore.Word[maps.Special]{
	{ID: kindLottery, Group: "lottery", Name: "Kind lottery", Help: "The three bad finds become healing draughts."},
	{ID: cruelLottery, Group: "lottery", Name: "Cruel lottery", Help: "The boots, the shield and the draught become lurking zombies."},
	{ID: longLottery, Group: "lottery", Name: "Long lottery", Help: "A die picks the kind, the usual or the cruel list for each token."},
	{ID: actionFilm, Group: "winner", Name: "Action film", Help: "Of those who escape, whoever slew most zombies wins."},
	{ID: survivor, Group: "winner", Name: "Survivor", Help: "Of those who escape, whoever uncovered most tokens wins."},
	{ID: endlessHorde, Name: "Endless horde", Help: "There is no limit of 32 zombies."},
	{ID: gauntlet, Name: "Gauntlet", Help: "Each soldier chooses his gear, and shot is scarce."},
	{ID: treachery, Name: "Treachery", Help: "A soldier may shoot another player's."},
}

const (
	askGear gamecore.QuestionID = "gear"
	equip   gamecore.Verb       = "equip"
	// pistolShots is a pistol's load in a gauntlet.
	pistolShots shots = 6
)

var gauntletGear = []struct {
	id, label string
	gear      kit
}{
	{"handgun", "Handgun, 3 shots", kit{Melee: sword, Gun: handgun, Shots: 3}},
	{"pistol", "Pistol, 6 shots", kit{Melee: sword, Pistol: pistolShots}},
	{"halberd", "Halberd", kit{Melee: halberd}},
	{"shield", "Sword and shield", kit{Melee: sword, Shield: true}},
}

func (u unit) chooseGear() {
	q := gamecore.Question{ID: askGear, Prompt: "What did " + u.Name + " run off with? Either gun comes with a sword."}
	for _, choice := range gauntletGear {
		q.Options = append(q.Options, tabletop.Option(equip, choice.id, choice.label, "gauntlet"))
	}
	a := u.ask(q)
	for _, choice := range gauntletGear {
		if choice.id == a.Variant {
			choice.gear.Move, choice.gear.Save = u.Kit.Move, u.Kit.Save
			u.Kit = choice.gear
		}
	}
	u.showGear()
}

// showGear puts the right thing in the figure's hands.
func (u unit) showGear() {
	if looks := u.g.book().looks(u.g.book().Profile(u.Profile), &u.Kit); looks != u.Holding {
		u.Alter(func(m *gamecore.Model) { m.Holding = looks })
	}
}
