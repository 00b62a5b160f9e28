package checks

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/sentence"
	"deadair/maps"
)

const (
	// countless is the number of models that keep coming.
	countless = 2 * maps.MaxModels
	// fromTheStart stands for the beat that brings on a band which needs none.
	fromTheStart = -1
	// theLiving names everyone who can carry an item, work a switch or search. No id is like it.
	theLiving maps.Who = "the living"
)

// band is some models that come into play together.
type band struct {
	force *force
	count int
	// by is the beat that brings them on.
	by int
	// home is where they start. If it is empty, that could be anywhere.
	home parts
	// post is set for a post, zones for reinforcements, and wave too for those of a trigger.
	post  *maps.Post
	zones []maps.ID
	wave  *maps.Action
	// key is the path in the file of the post or the wave.
	key string
}

func (p *plot) listBands(rules gamecore.Ruleset) {
	arrivals := rules.Components(p.Episode).Arrivals
	for i := range p.forces {
		t := &p.forces[i]
		var home parts
		if len(t.Deploy.Zones) > 0 || p.words.StartingGround {
			home = p.deployment(p.land, t)
		}
		p.addCast(t, home)
		p.addExtras(t, home, rules.Sides()[t.side], arrivals)
	}
	for _, spawn := range p.Spawns {
		t := p.force(spawn.Side)
		b := band{force: t, count: countless, by: p.index[reference{sentence.ASpawn, spawn.ID}], zones: spawn.Zones}
		b.home = p.land.partsOf(p.patches(p.land.radius, spawn.Zones...)...)
		p.addBand(b, profilesOf(slices.DeleteFunc(slices.Clone(t.roles), func(r gamecore.Role) bool { return !spawn.Buys(r.Profile, r.Rare) }))...)
	}
	for i := range p.Triggers {
		for j := range p.Triggers[i].Do {
			if a := &p.Triggers[i].Do[j]; a.Kind == maps.DoSpawn {
				p.addWave(i, fmt.Sprintf("trigger[%d].do[%d]", i, j), a)
			}
		}
	}
}

func (p *plot) addCast(t *force, home parts) {
	for _, m := range t.Models {
		p.addBand(band{force: t, count: m.Count, by: fromTheStart, home: home}, maps.Who(m.ID), maps.Who(m.Profile))
	}
	if t.Fill != "" {
		filled := len(slices.DeleteFunc(slices.Clone(t.cast), func(m model) bool { return m.profile != t.Fill }))
		p.addBand(band{force: t, count: filled, by: fromTheStart, home: home}, maps.Who(t.Fill))
	}
	for i := range t.Posts {
		post := &t.Posts[i]
		b := band{force: t, count: 1, by: fromTheStart, home: p.land.postParts(post), post: post, key: fmt.Sprintf("%s.post[%d]", t.key, i)}
		p.addBand(b, maps.Who(post.ID), maps.Who(post.Profile))
	}
}

// addExtras adds those whom the rules may bring on. The dead can rise anywhere, and the living come near their own.
func (p *plot) addExtras(t *force, home parts, side gamecore.SideInfo, arrivals []maps.ProfileID) {
	var profiles []maps.Who
	byTheRules := side.Uncast || gamecore.Opponent(p.Episode, side) == gamecore.Book
	for _, role := range t.roles {
		authors := slices.ContainsFunc(p.Book.Profiles, func(own maps.Profile) bool { return own.ID == role.Profile && own.ID != own.Like })
		if byTheRules && !authors || slices.Contains(arrivals, role.Profile) {
			profiles = append(profiles, maps.Who(role.Profile))
		}
	}
	if t.undead {
		p.addBand(band{force: t, count: countless, by: fromTheStart}, profiles...)
	} else if len(profiles) > 0 {
		p.addBand(band{force: t, count: countless, by: fromTheStart, home: home}, profiles...)
	}
}

func (p *plot) addWave(trigger int, key string, a *maps.Action) {
	t := p.force(a.Side)
	for i := 0; t == nil && i < len(p.forces); i++ {
		if slices.Contains(profilesOf(p.forces[i].roles), maps.Who(a.Profile)) {
			t = &p.forces[i]
		}
	}
	b := band{force: t, count: a.Number, by: trigger, home: p.zone(a.Zone, 0).parts, zones: []maps.ID{a.Zone}, wave: a, key: key}
	if p.Triggers[trigger].Repeat {
		b.count = countless
	}
	p.addBand(b, maps.Who(a.Profile))
}

// addBand files a band under some names, and under its side's. Only the ruleset
// knows who holds a rank, so it is taken to hold them all.
func (p *plot) addBand(b band, names ...maps.Who) {
	names = append(names, maps.Who(b.force.ID))
	if !b.force.undead {
		names = append(names, theLiving)
	}
	for _, rank := range p.words.Ranks {
		names = append(names, maps.Who(rank.ID))
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		p.named[name] = append(p.named[name], len(p.bands))
	}
	p.bands = append(p.bands, b)
}

func profilesOf(roles []gamecore.Role) []maps.Who {
	names := make([]maps.Who, len(roles))
	for i := range roles {
		names[i] = maps.Who(roles[i].Profile)
	}
	return names
}

// crowd is all who can answer to a name by some point of the story.
type crowd struct {
	count int
	// parts are where they can get to, unless that is anywhere.
	parts    parts
	anywhere bool
	// sides are the living sides that they play for.
	sides []maps.SideID
	// waiting is the post of that name, while it cannot have joined.
	waiting *band
}

func (o *outlook) inPlay(b *band) bool {
	if b.post != nil && b.post.Waits {
		return o.done[deed{maps.DoJoin, b.post.ID}]
	}
	return b.by == fromTheStart || o.first[b.by] > 0
}

func (o *outlook) crowd(who maps.Who) *crowd {
	if c := o.crowds[who]; c != nil {
		return c
	}
	c := &crowd{parts: parts{}}
	o.crowds[who] = c
	for _, i := range o.named[who] {
		b := &o.bands[i]
		if !o.inPlay(b) {
			if b.post != nil && b.post.ID == maps.ID(who) {
				c.waiting = b
			}
			continue
		}
		c.count += b.count
		c.anywhere = c.anywhere || len(b.home) == 0
		for n := range b.home {
			c.parts[o.part(n)] = true
		}
		if !b.force.undead && !slices.Contains(c.sides, b.force.ID) {
			c.sides = append(c.sides, b.force.ID)
		}
	}
	return c
}
