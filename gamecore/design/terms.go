package design

import (
	"cmp"
	"reflect"
	"slices"

	"deadair/maps"
)

// Terms are what a ruleset lets an author change, as its data states them. Prices are in hundredths of its money.
type Terms struct {
	Profile Limits `toml:"profile"`
	Weapon  Limits `toml:"weapon"`
	// ZombieWorth, if it is set, is how much money makes one of a spawn's ratings.
	ZombieWorth int `toml:"zombie_worth"`
}

// Limits are the terms for profiles, or for weapons.
type Limits struct {
	// Priced is set if they have costs. The dead always have, for spawns.
	Priced bool         `toml:"priced"`
	Stats  []StatTerms  `toml:"stats"`
	Traits []TraitTerms `toml:"traits"`
	Slots  []Slot       `toml:"slots"`
}

// Scope says which designs some terms are for, by their kinds and by the traits that they have in the ruleset's own book.
type Scope struct {
	// For, unless it is empty, lists those of which a design must have one, and Not those that it must not.
	For []string `toml:"for"`
	Not []string `toml:"not"`
}

func (s *Scope) covers(d *Design) bool {
	is := func(word string) bool { return Kind(word) == d.Kind || d.Trait(maps.EffectID(word)) != nil }
	return (len(s.For) == 0 || slices.ContainsFunc(s.For, is)) && !slices.ContainsFunc(s.Not, is)
}

// StatTerms are those of one number.
type StatTerms struct {
	Scope
	ID   maps.StatID `toml:"id"`
	Name string      `toml:"name"`
	Help string      `toml:"help"`
	Min  int         `toml:"min"`
	Max  int         `toml:"max"`
	// Dice, if it is a number of dice, lists the sizes that they can be.
	Dice []int `toml:"dice"`
	// Roll is set if it is the least that a D6 must show. 0 is then a roll that cannot be made.
	Roll bool `toml:"roll"`
	// Price is that of one more, of one more D6, or of one more face that makes a roll.
	Price int `toml:"price"`
}

// TraitTerms are those of one effect or trait.
type TraitTerms struct {
	Scope
	ID   maps.EffectID `toml:"id"`
	Name string        `toml:"name"`
	Help string        `toml:"help"`
	// Ranks is the highest that it has, if it has any.
	Ranks int `toml:"ranks"`
	// Raises is a stat that counts one more for it.
	Raises maps.StatID `toml:"raises"`
	// Price is that of each rank.
	Price int `toml:"price"`
}

// Slot is how many weapons of a kind a profile has.
type Slot struct {
	Scope
	Kind  Kind `toml:"kind"`
	Least int  `toml:"least"`
	Most  int  `toml:"most"`
}

// DescribeProfile completes one of a ruleset's own. numbers points to a struct whose TOML keys are the stats' ids.
func (t *Terms) DescribeProfile(d Design, numbers any) *Design {
	if d.Kind == Undead {
		d.Cost = max(d.Cost, 1)
		d.unit = hundredths * t.ZombieWorth
	}
	return t.Profile.describe(d, numbers)
}

// DescribeWeapon is as [Terms.DescribeProfile].
func (t *Terms) DescribeWeapon(d Design, numbers any) *Design { return t.Weapon.describe(d, numbers) }

func (l *Limits) describe(d Design, numbers any) *Design {
	d.Priced = l.Priced || d.Kind == Undead
	d.unit = cmp.Or(d.unit, hundredths)
	stats := l.Stats
	if stats == nil {
		stats = usualStats(numbers)
	}
	for i := range stats {
		if s := &stats[i]; s.covers(&d) {
			d.Stats = append(d.Stats, Stat{s, amountIn(field(numbers, s.ID))})
		}
	}
	d.Offered = slices.DeleteFunc(slices.Clone(l.Traits), func(t TraitTerms) bool { return !t.covers(&d) })
	d.Slots = slices.DeleteFunc(slices.Clone(l.Slots), func(s Slot) bool { return !s.covers(&d) })
	return &d
}

// Explain words the profiles' effects, for a ruleset whose terms do not. It is part of making the ruleset's own book.
func (b *Book) Explain(explain func(maps.EffectID) (name, help string)) {
	for _, d := range b.Profiles {
		for i := range d.Offered {
			t := &d.Offered[i]
			t.Name, t.Help = explain(t.ID)
		}
	}
}

// usualStats are the terms of a ruleset that states none: each of its numbers can be from 1 to 12.
func usualStats(numbers any) (stats []StatTerms) {
	const most = 12
	for _, f := range reflect.VisibleFields(reflect.TypeOf(numbers).Elem()) {
		if f.Type.Kind() == reflect.Int {
			stats = append(stats, StatTerms{ID: maps.StatID(f.Tag.Get("toml")), Name: f.Name, Min: 1, Max: most, Price: hundredths})
		}
	}
	return stats
}

// Store puts the design's stats in a struct like the one that it was described from.
func (d *Design) Store(numbers any) {
	for _, s := range d.Stats {
		if v := field(numbers, s.ID); v.CanInt() {
			v.SetInt(int64(s.Value.Number))
		} else {
			v.Field(0).SetInt(int64(s.Value.Number))
			v.Field(1).SetInt(int64(s.Value.Die))
		}
	}
}

// amountIn reads a whole number, or a struct of a number of dice and their size.
func amountIn(v reflect.Value) maps.Amount {
	if v.CanInt() {
		return maps.Amount{Number: int(v.Int())}
	}
	return maps.Amount{Number: int(v.Field(0).Int()), Die: int(v.Field(1).Int())}
}

// field finds a stat in a struct. Terms are part of the program, so a stat that is not there is a programming error.
func field(numbers any, id maps.StatID) reflect.Value {
	v := reflect.ValueOf(numbers).Elem()
	for _, f := range reflect.VisibleFields(v.Type()) {
		if f.Tag.Get("toml") == string(id) {
			return v.FieldByIndex(f.Index)
		}
	}
	panic("design: " + v.Type().String() + " has no " + string(id))
}
