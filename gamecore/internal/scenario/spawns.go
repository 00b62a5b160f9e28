package scenario

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
	"deadair/physics"
)

// The questions of a spawn, and the verbs of their answers.
const (
	AskRecruit    gamecore.QuestionID = "recruit"
	AskSpawnPoint gamecore.QuestionID = "spawn-point"
	Assign        gamecore.Verb       = "assign"
	CallOn        gamecore.Verb       = "call-on"
)

// MostModels is how many models a game can have had before spawns stop.
const MostModels = 2 * maps.MaxModels

// Recruit is a profile that a spawn can buy.
type Recruit struct {
	Profile maps.ProfileID
	gamecore.Note
	// Cost is at least 1.
	Cost maps.Ratings
	// Rare keeps it from any spawn that does not name it.
	Rare bool
}

// sources returns where a spawn can still bring models: the zones that no post
// keeps, and the keepers of the others who are still on the table.
func (s *Scenario) sources(spawn *maps.Spawn) (zones []maps.ID, keepers []gamecore.ModelID) {
	side := s.game.SideOf(spawn.Side)
	for _, zone := range spawn.Zones {
		post := slices.IndexFunc(s.game.Terms(side).Posts, func(p maps.Post) bool { return p.Zone == zone })
		if post < 0 {
			zones = append(zones, zone)
		} else if id := s.postModel(side, post); id != 0 && s.game.Board.Model(id).OnTable() {
			keepers = append(keepers, id)
		}
	}
	return zones, keepers
}

// MoreCanArrive reports whether any spawn is still open, or a trigger may yet add to the horde.
func (s *Scenario) MoreCanArrive() bool {
	return s.mayStillBring() || slices.ContainsFunc(s.game.Episode.Spawns, func(spawn maps.Spawn) bool {
		zones, keepers := s.sources(&spawn)
		return len(zones)+len(keepers) > 0
	})
}

// CallSpawns has each of the episode's spawns arrive, in the steps that follow.
func (s *Scenario) CallSpawns() { s.SpawnsDue = len(s.game.Episode.Spawns) }

func (s *Scenario) spawnNext() {
	s.SpawnsDue--
	s.Spawn(len(s.game.Episode.Spawns) - 1 - s.SpawnsDue)
}

// Spawn rolls for one of the episode's spawns, and brings its models on.
func (s *Scenario) Spawn(index int) {
	spawn := &s.game.Episode.Spawns[index]
	zones, keepers := s.sources(spawn)
	if len(zones)+len(keepers) == 0 || s.unmet(s.story.spawns[index]) != nil {
		return
	}
	side := s.game.SideOf(spawn.Side)
	face := tabletop.Dice{Step: s.game.Step}.Total(tabletop.D6(s.style.Spawns, "More of the dead", 0), 1, nil)
	onOffer := s.onOffer(side, spawn)
	recruits := s.recruit(side, onOffer, s.allowPurse(side, onOffer, spawn.Ratings[face-1]))
	if len(keepers) > 0 && len(recruits) > 0 {
		zones = append(zones, s.Keeps(s.chooseKeeper(side, keepers)))
	}
	arrivals := make([]Arrival, len(recruits))
	for i, id := range recruits {
		arrivals[i] = Arrival{Model: s.host.AddModel(side, maps.Member{Profile: id, Count: 1}), Zones: zones, Clear: spawn.Clear}
	}
	s.Arrive(arrivals)
}

// chooseKeeper asks whose zone a spawn arrives in. The one nearest to the living comes first.
func (s *Scenario) chooseKeeper(side gamecore.Side, keepers []gamecore.ModelID) gamecore.ModelID {
	q := gamecore.Question{ID: AskSpawnPoint, Prompt: "Who calls them? They arrive on its spawning point."}
	for _, id := range move.Ranked(keepers, s.gapFromKeep) {
		q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: CallOn, Target: id}, Label: s.game.Board.Model(id).Name})
	}
	return s.game.Ask(side, q).Target
}

// gapFromKeep is the distance from the middle of a keeper's zone to the nearest of the living.
func (s *Scenario) gapFromKeep(keeper gamecore.ModelID) physics.Length {
	middle := s.game.Board.Model(keeper).Base
	middle.At = s.game.Layout.Zone(s.Keeps(keeper)).Centre()
	gap := move.Anywhere
	for i := range s.game.Board.Models {
		if m := &s.game.Board.Models[i]; m.InPlay() && !s.game.OfTheHorde(m) {
			gap = min(gap, physics.Gap(middle, m.Base))
		}
	}
	return gap
}

// onOffer lists what a spawn can buy.
func (s *Scenario) onOffer(side gamecore.Side, spawn *maps.Spawn) []Recruit {
	return slices.DeleteFunc(s.host.Recruits(side), func(r Recruit) bool { return !spawn.Buys(r.Profile, r.Rare) })
}

// recruit spends ratings on models. What is left over is lost. Where there is only one kind, nobody is asked.
func (s *Scenario) recruit(side gamecore.Side, onOffer []Recruit, purse maps.Ratings) (recruits []maps.ProfileID) {
	for len(s.game.Board.Models)+len(recruits) < MostModels {
		q := gamecore.Question{ID: AskRecruit, Prompt: fmt.Sprintf("You have %d ratings to spend on new zombies.", purse)}
		for _, r := range onOffer {
			if r.Cost <= purse {
				o := tabletop.Option(Assign, string(r.Profile), fmt.Sprintf("%s (%d)", r.Text, r.Cost), r.Rule)
				o.Help = r.Detail
				q.Options = append(q.Options, o)
			}
		}
		if len(onOffer) > 1 || len(q.Options) == 0 {
			q.Options = append(q.Options, tabletop.Option(gamecore.Decline, "", "No more", ""))
		}
		bought := maps.ProfileID(s.game.Ask(side, q).Variant)
		if bought == "" {
			break
		}
		recruits = append(recruits, bought)
		purse -= onOffer[slices.IndexFunc(onOffer, func(r Recruit) bool { return r.Profile == bought })].Cost
	}
	return recruits
}
