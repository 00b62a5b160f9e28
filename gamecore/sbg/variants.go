package sbg

import (
	"deadair/gamecore"
	"deadair/maps"
)

const (
	consecration  maps.Special = "consecration"
	finitePits    maps.Special = "finite-pits"
	noiseDice     maps.Special = "noise-dice"
	sharedPool    maps.Special = "shared-pool"
	tableLimit    maps.Special = "table-limit"
	falteringPits maps.Special = "faltering-pits"

	// pitLoad is what a finite pit holds, and ceiling the table limit.
	pitLoad, ceiling = 20, 30
)

var variants = []gamecore.Word[maps.Special]{
	{ID: consecration, Name: "Consecration", Help: "Weapons do nothing to a pit. A Priest must bless it shut."},
	{ID: finitePits, Name: "Finite pits", Help: "Each pit holds 20 zombies, and is closed once it is empty."},
	{ID: noiseDice, Group: "noise", Name: "Noise dice", Help: "Noise wakes nothing, but each adds 1D6 zombies at every pit that is found."},
	{ID: sharedPool, Group: "noise", Name: "Shared pool", Help: "As noise dice, but the dice are thrown once, and the zombies dealt among the pits."},
	{ID: tableLimit, Name: "Table limit", Help: "There are never more than 30 zombies in play."},
	{ID: falteringPits, Name: "Faltering pits", Help: "Each turn, a pit gives nothing on a 1 or 2."},
}

// countsNoises reports whether noises bring zombies, and not distances.
func (g *game) countsNoises() bool { return g.Plays(noiseDice) || g.Plays(sharedPool) }

// blessers lists those who can consecrate a pit.
func (g *game) blessers() []unit {
	if priests := g.company(func(u unit) bool { return u.has(holy) }); len(priests) > 0 {
		return priests
	}
	return g.company(func(u unit) bool { return u.has(commander) })
}

// consecrate has each of them who is free, and touches a pit, pray over it.
func (g *game) consecrate() {
	for _, u := range g.blessers() {
		for _, p := range g.openPits() {
			if u.ThisTurn.Engaged || !u.touches(p) {
				continue
			}
			g.Announce(living, "Fight")
			if u.brave("consecration", "Consecration") {
				p.wound()
			}
			break
		}
	}
}
