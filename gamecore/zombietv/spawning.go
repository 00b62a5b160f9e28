package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

const (
	askRecruit    gamecore.QuestionID = "recruit"
	askSpawnPoint gamecore.QuestionID = "spawn-point"
)

// sources returns where a spawn can still bring zombies: the zones that no post
// keeps, and the keepers of the others who have not been removed.
func (g *game) sources(s *maps.Spawn) (zones []maps.ID, keepers []gamecore.ModelID) {
	for _, zone := range s.Zones {
		i := slices.IndexFunc(g.Records, func(r record) bool { return r.Keeps == zone })
		posted := slices.ContainsFunc(g.episode.Side(s.Side).Posts, func(p maps.Post) bool { return p.Zone == zone })
		switch {
		case i >= 0 && g.Table.Models[i].OnTable():
			keepers = append(keepers, g.Table.Models[i].ID)
		case i < 0 && !posted:
			zones = append(zones, zone)
		}
	}
	return zones, keepers
}

func (g *game) moreCanArrive() bool {
	return slices.ContainsFunc(g.episode.Spawns, func(s maps.Spawn) bool {
		zones, keepers := g.sources(&s)
		return len(zones)+len(keepers) > 0
	})
}

// spawnNext brings on the end phase's reinforcements, one spawn a step.
func (g *game) spawnNext() {
	if g.Cue == len(g.episode.Spawns) || g.count(survivors, unit.able) == 0 {
		g.enter(wrapStage)
		return
	}
	s := &g.episode.Spawns[g.Cue]
	g.Cue++
	zones, keepers := g.sources(s)
	if len(zones)+len(keepers) == 0 {
		return
	}
	recruits := g.recruit(s.Ratings[g.rollNumber("spawning", "More of the dead")-1])
	if len(keepers) > 0 && len(recruits) > 0 {
		q := gamecore.Question{ID: askSpawnPoint, Prompt: "Which Leader calls them? They arrive on its spawning point."}
		g.sortBy(keepers, func(u unit) int {
			_, gap := g.nearest(survivors, u.baseAt(g.layout.Zone(u.Keeps).Centre()))
			return int(gap)
		})
		q.Options = g.callOptions(keepers)
		zones = append(zones, g.unit(g.choose(zombies, q).Target).Keeps)
	}
	arrivals := make([]arrival, len(recruits))
	for i, id := range recruits {
		arrivals[i] = arrival{Model: g.introduce(zombies, g.book.plain(id), ""), Zones: zones, Clear: s.Clear}
	}
	g.arrive(arrivals)
}

// recruit spends ratings on zombies. What is left over is lost.
func (g *game) recruit(purse maps.Ratings) (recruits []maps.ProfileID) {
	posts := g.episode.Side(sideIDs[zombies]).Posts
	for len(g.Records)+len(recruits) < 2*maxModels {
		q := gamecore.Question{ID: askRecruit, Prompt: fmt.Sprintf("You have %d ratings to spend on new zombies.", purse)}
		for i := range g.book.Profiles {
			p := &g.book.Profiles[i]
			provided := slices.ContainsFunc(posts, func(post maps.Post) bool { return post.Profile == p.ID })
			if sideOf(p.Side) == zombies && p.Ratings <= purse && !provided && (!g.solo || p.ID == basicZombie) {
				q.Options = append(q.Options, profileOption(p, fmt.Sprintf("%s (%d)", p.Name, p.Ratings)))
			}
		}
		if !g.solo || len(q.Options) == 0 {
			q.Options = append(q.Options, option(decline, "No more"))
		}
		p := lookup(g.book.Profiles, maps.ProfileID(g.choose(zombies, q).Variant))
		if p == nil {
			break
		}
		recruits = append(recruits, p.ID)
		purse -= p.Ratings
	}
	return recruits
}
