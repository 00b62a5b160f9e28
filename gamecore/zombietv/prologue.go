package zombietv

import (
	"fmt"
	"reflect"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

const deploymentPhase = "Deployment"

// bringOnCasts sets the table and introduces every starting model.
func (g *game) bringOnCasts() {
	g.beginPhase(0, "Prologue", survivors, "")
	g.hangGates()
	g.layOutItems()
	casts := g.book.castWith(g.episode, g.solo, g.instalment).casts
	for _, side := range []gamecore.Side{survivors, zombies} {
		for _, post := range g.episode.Side(sideIDs[side]).Posts {
			if post.Unless == "" {
				g.introducePost(side, post)
			}
		}
		for _, b := range casts[side] {
			for n := range b.count {
				g.introduce(side, b.character, b.nameOf(n))
			}
			g.Starting[side] += b.count
		}
	}
	if g.instalment != nil {
		g.carryOver(gamecore.ModelID(g.Starting[survivors] - len(g.instalment.Living) + 1))
	}
	g.fillLuckPool()
}

// billed returns a model's name. One of the book's named characters has its own, unless it is given another.
func (b *book) billed(id maps.ProfileID, name string) string {
	if p := lookup(b.Profiles, id); name == "" && p != nil && p.Billing != "" {
		return p.Name
	}
	return name
}

// introduce adds a model that is not yet on the table. One with no name is
// numbered among its kind.
func (g *game) introduce(side gamecore.Side, c character, name string) gamecore.ModelID {
	name = g.book.billed(c.Archetype, name)
	if name == "" {
		n := 1
		for u := range g.everyone(side) {
			if u.Archetype == c.Archetype && u.Was == 0 {
				n++
			}
		}
		name = fmt.Sprintf("%s %d", strings.TrimPrefix(c.Title, "The "), n)
	}
	id := gamecore.ModelID(len(g.Records) + 1)
	g.Records = append(g.Records, record{Character: g.characterIndex(c)})
	entry := c.model(side)
	entry.ID, entry.Name = id, name
	g.emit(gamecore.Event{Kind: gamecore.Entered, Model: id, Entry: &entry})
	return id
}

// characterIndex files a character. A run of models of one kind share an entry.
func (g *game) characterIndex(c character) int {
	if last := len(g.Characters) - 1; last < 0 || !reflect.DeepEqual(&g.Characters[last], &c) {
		g.Characters = append(g.Characters, c)
	}
	return len(g.Characters) - 1
}

// deployNextSide sets one side down in suggested spots, for its player to adjust.
func (g *game) deployNextSide() {
	g.settleIn()
	if g.Cue == len(g.episode.Sides) {
		g.enter(initiativeStage)
		return
	}
	terms := &g.episode.Sides[g.Cue]
	side := sideOf(terms.ID)
	g.Cue++
	g.beginPhase(0, deploymentPhase, side, "")
	posts := g.deployPosts(side, terms)
	var arrivals []arrival
	for u := range g.everyone(side) {
		if u.Posture == gamecore.Waiting {
			arrivals = append(arrivals, g.startingGround(u, &terms.Deploy, len(arrivals), posts))
		}
	}
	g.arrive(arrivals)
}

func (g *game) introducePost(side gamecore.Side, post maps.Post) gamecore.ModelID {
	id := g.introduce(side, g.book.plain(post.Profile), "")
	g.unit(id).Keeps = post.Zone
	g.Starting[side]++
	return id
}

// deployPosts sets down a side's posts, but for those that the enemy's choice of ground leaves out.
func (g *game) deployPosts(side gamecore.Side, terms *maps.Side) (posts []gamecore.ModelID) {
	var waiting []gamecore.ModelID // the posts that always play were the first to be introduced
	for u := range g.everyone(side) {
		waiting = append(waiting, u.ID)
	}
	for _, post := range terms.Posts {
		var id gamecore.ModelID
		switch {
		case post.Unless == "":
			id = waiting[0]
			waiting = waiting[1:]
		case g.count(opponent(side), func(u unit) bool { return !u.Undercover && g.layout.Zone(post.Unless).Holds(u.Base) }) > 0:
			continue
		default:
			id = g.introducePost(side, post)
		}
		g.setDown(g.unit(id), post.At)
		posts = append(posts, id)
		if terms.Deploy.NearPosts > 0 && post.Zone != "" {
			g.Arrivals = append(g.Arrivals, arrival{Model: id, Zones: []maps.ID{post.Zone}})
		}
	}
	return posts
}

// startingGround says where the nth model of a cast may set up.
func (g *game) startingGround(u unit, d *maps.Deployment, n int, posts []gamecore.ModelID) arrival {
	a := arrival{Model: u.ID, Zones: d.Zones, Apart: d.Apart, Together: d.Together}
	switch {
	case d.NearPosts > 0 && len(posts) > 0:
		a.Zones = nil
		a.Follows = posts[n%len(posts)]
		a.Anchor, a.Within = g.unit(a.Follows).Base, d.NearPosts
	case d.Evenly:
		a.Zones = []maps.ID{d.Zones[n%len(d.Zones)]}
	case d.Choose && len(d.Zones) > 1:
		a.Zones, a.Choice = d.Zones[:1], d.Zones
	}
	if u.has(infiltrator) {
		a.Behind = g.episode.Side(sideIDs[opponent(u.Side)]).Deploy.Zones
	}
	return a
}

// settleIn takes note of where the survivors have set up, once they have.
func (g *game) settleIn() {
	if g.Table.Phase != deploymentPhase || g.Table.Acting != survivors {
		return
	}
	own := arrival{Zones: g.episode.Side(sideIDs[survivors]).Deploy.Zones}
	var group []physics.Point
	for u := range g.inPlay(survivors) {
		u.Undercover = u.has(infiltrator) && !g.inZone(u.Base, &own)
		if u.Undercover {
			g.note(u.ID, ruleOf(infiltrator), "{model} shuffles along with the dead, unnoticed.")
		} else {
			group = append(group, u.Base.At)
		}
	}
	if len(group) == 0 {
		group = append(group, g.layout.Zone(own.Zones[0]).Centre())
	}
	g.Home = centremost(group)
	g.openGate()
}
