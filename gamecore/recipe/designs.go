package recipe

import (
	"cmp"
	"slices"

	"deadair/gamecore/design"
	"deadair/gamecore/sentence"
	"deadair/maps"
)

func (w *writer) monster() {
	const arrives = 3
	monster := w.brute("Cellar thing", "Nobody remembers what it was before.")
	lair := w.circle("Lair", w.at)
	w.trigger(maps.Trigger{
		Name: "The monster wakes", When: when{turn(arrives)},
		Do: do{caption("Something heavy climbs into the light."), {Kind: maps.DoSpawn, Profile: monster, Number: 1, Zone: lair, Side: w.horde.ID}},
	})
	w.objective(maps.Objective{Text: "Destroy the monster", When: when{one(maps.Who(monster), maps.IfLost)}, Shown: when{turn(arrives)}, Points: 5})
	w.lastAtLeast(2 * arrives)
}

// brute adds a profile that is a zombie, and much more so in the two ways that the rules price highest.
func (w *writer) brute(name, text string) maps.ProfileID {
	p := maps.Profile{ID: maps.ProfileID(w.id(name)), Like: sentence.PlainZombie, Name: name}
	p.Text = text
	p.Stats = improved(w.rules.Designs().Profile(p.Like), 2, 2)
	w.profile(p)
	return p.ID
}

// weapon gives a new gun, or bow, to a new companion.
func (w *writer) weapon() {
	book := w.rules.Designs()
	plain := book.Weapons[slices.IndexFunc(book.Weapons, func(d *design.Design) bool { return d.Kind == design.Missile })]
	gun := maps.Weapon{ID: maps.WeaponID(w.id("Old Faithful")), Like: maps.WeaponID(plain.ID), Name: "Old Faithful"}
	gun.Text = "Rebuilt so often that only the name is original."
	gun.Rare = true
	gun.Stats = improved(plain, 1, 2)
	w.e.Book.Weapons = append(w.e.Book.Weapons, gun)

	candidates := append([]*design.Design{book.Profile(w.rules.Vocabulary().Usual.Extra)}, book.Profiles...)
	shooter := candidates[slices.IndexFunc(candidates, func(d *design.Design) bool { return d.Kind == design.Living && d.Slot(design.Missile) != nil })]
	owner := maps.Profile{ID: maps.ProfileID(w.id("Tinkerer")), Like: maps.ProfileID(shooter.ID), Name: "Tinkerer", Weapons: []maps.WeaponID{gun.ID}}
	w.profile(owner)
	aunt := w.post(w.heroes, maps.Post{Member: maps.Member{Name: "Aunt Hester", Profile: owner.ID}})
	w.trigger(maps.Trigger{Name: "Hester takes aim", Do: do{say(aunt, "I have made a few improvements. Stand behind me.")}})
}

// profile adds one that only the story brings on, at a fair cost.
func (w *writer) profile(p maps.Profile) {
	p.Rare = true
	w.e.Book.Profiles = append(w.e.Book.Profiles, p)
	book := w.rules.For(w.e).Designs()
	if d := book.Profile(p.ID); d != nil && d.Priced {
		w.e.Book.Profiles[len(w.e.Book.Profiles)-1].Cost = book.Suggest(d, d.Like)
	}
}

// improved returns some of a design's stats, the dearest that can rise, each raised by a step.
func improved(d *design.Design, step, most int) (stats []maps.Stat) {
	dearest := slices.Clone(d.Stats)
	slices.SortStableFunc(dearest, func(a, b design.Stat) int { return cmp.Compare(b.Price, a.Price) })
	for _, s := range dearest {
		if len(stats) < most && !s.Roll && s.Value.Number < s.Max {
			stats = append(stats, maps.Stat{ID: s.ID, Amount: maps.Amount{Number: min(s.Value.Number+step, s.Max), Die: s.Value.Die}})
		}
	}
	return stats
}
