package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// These lead to things: items, switches, searches and doors.

func (k *tracker) breakDown(t *test) {
	k.followCauses(cause{maps.DoClear, t.Thing, false})
	if piece := t.pieces[0]; k.game.Board.Gate(piece) != nil && !k.game.Locked().Has(piece) {
		middle := physics.Around(k.game.Layout.Piece(piece).Points...).Middle()
		k.add(Lead{Deed: Break, Piece: piece, Heads: 1}, physics.Base{At: middle}, k.pieceName(piece))
	}
}

// dislodge goes for an enemy who stands on an item or a switch.
func (k *tracker) dislodge(it *gamecore.Item) {
	for i := range k.game.Board.Models {
		if m := &k.game.Board.Models[i]; m.Base.Level == it.Level && physics.Within(m.Base, physics.Base{At: it.At}, 0) && k.isFoe(m) {
			k.deny(Lead{Deed: Attack, Model: m.ID, Heads: guards}, m.Base, "")
		}
	}
}

func (k *tracker) work(sw *gamecore.Item) {
	k.dislodge(sw)
	there := Lead{Deed: Work, Item: sw.ID, Heads: 1}
	if k.Wanted(k.needsOf(sw)) == nil {
		k.add(there, sw.Base(), sw.Name)
	} else {
		k.fetchAll(k.needsOf(sw), there, sw.Base(), sw.Name)
	}
}

func (k *tracker) search(id maps.ID) *maps.Search {
	return &k.game.Episode.Searches[slices.IndexFunc(k.game.Episode.Searches, func(s maps.Search) bool { return s.ID == id })]
}

func (k *tracker) rummage(id maps.ID, who group) {
	l := k.SearchLead(k.search(id))
	l.who = who
	k.add(l, l.Base(), l.Label)
}

// fetch leads to an item that the side does not have, or to where it may be. It reports whether that is so.
func (k *tracker) fetch(it *gamecore.Item, who group) bool {
	k.followCauses(cause{maps.DoGive, k.game.Episode.Items[it.ID-1].ID, false})
	switch {
	case it.Loose():
		k.add(Lead{Deed: PickUp, Item: it.ID, Heads: 1, who: who}, it.Base(), it.Name)
		k.dislodge(it)
	case it.Hidden:
		for _, place := range k.hidingPlaces(it) {
			k.rummage(place, who)
		}
	case it.Carrier != 0 && k.game.Board.Model(it.Carrier).Posture == gamecore.Bystander:
		k.add(Lead{Deed: GoThere, Model: it.Carrier, Heads: 1}, k.game.Board.Model(it.Carrier).Base, it.Name)
	case it.Carrier != 0 && k.isFoe(k.game.Board.Model(it.Carrier)):
		k.add(Lead{Deed: Attack, Model: it.Carrier}, k.game.Board.Model(it.Carrier).Base, it.Name)
	default:
		return false
	}
	return true
}

// fetchAll leads to some items, and their carriers to a place. It reports whether any is wanted and none is on its way.
func (k *tracker) fetchAll(needs []maps.ID, there Lead, where physics.Base, label string) (emptyHanded bool) {
	carried := false
	for _, id := range needs {
		if it := k.Item(id); it != nil && !it.Gone && !k.fetch(it, group{}) {
			carried = true
			k.add(Lead{Deed: Bring, By: it.Carrier, Heads: 1, Item: there.Item, zone: there.zone, Later: there.Later}, where, label)
		}
	}
	return !carried && k.Wanted(needs) != nil
}
