// Package setup is the screen where a new game is arranged.
package setup

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/internal/stage"
)

// Wish is what the screen opens with. What is zero gets a default.
type Wish struct {
	Episode *maps.Episode
	Mode    stage.Mode
	Seed    *gamecore.Seed
}

// Scene is the set-up screen.
type Scene struct {
	stage    *stage.Stage
	episodes []*maps.Episode

	episode *maps.Episode
	rules   gamecore.Ruleset
	layout  *maps.Layout
	// fault is why the episode cannot be played.
	fault error

	mode stage.Mode
	// side is the player's in a solo game, and levels has the computer's for each side.
	side   gamecore.Side
	levels []gamecore.Level
	seed   gamecore.Seed
	// typed is set once the player has begun to type a seed.
	typed bool

	picture picture
}

// New returns the set-up screen.
func New(s *stage.Stage, wish Wish) *Scene {
	sc := &Scene{stage: s, mode: cmp.Or(wish.Mode, stage.Solo), seed: freshSeed()}
	if wish.Seed != nil {
		sc.seed = *wish.Seed
	}
	for _, entry := range maps.Builtin() {
		sc.episodes = append(sc.episodes, entry.Episode)
	}
	if wish.Episode == nil {
		wish.Episode = sc.episodes[0]
	}
	if i := slices.IndexFunc(sc.episodes, func(e *maps.Episode) bool { return e.Title == wish.Episode.Title }); i >= 0 {
		sc.episodes[i] = wish.Episode
	} else {
		sc.episodes = slices.Insert(sc.episodes, 0, wish.Episode)
	}
	sc.choose(wish.Episode)
	return sc
}

// Like returns the set-up screen as it was for an earlier game, with new dice.
func Like(s *stage.Stage, last gamecore.Setup) *Scene {
	sc := New(s, Wish{Episode: last.Episode, Mode: stage.ModeOf(last.Seats)})
	for _, seat := range last.Seats {
		switch {
		case sc.fault != nil:
		case seat.Level != gamecore.Human:
			sc.levels[seat.Side] = seat.Level
		case sc.mode == stage.Solo:
			sc.side = seat.Side
		}
	}
	return sc
}

// freshSeed returns a seed short enough to tell a friend.
func freshSeed() gamecore.Seed { return gamecore.Seed(1 + rand.N(999_999)) }

func (sc *Scene) choose(episode *maps.Episode) {
	sc.episode, sc.side, sc.levels, sc.layout, sc.picture = episode, 0, nil, nil, picture{}
	if sc.rules, sc.fault = sc.stage.Rulesets.Find(episode.Rules); sc.fault != nil {
		return
	}
	if sc.layout, sc.fault = gamecore.Prepare(sc.rules, episode); sc.fault != nil {
		return
	}
	for _, side := range sc.rules.Sides() {
		sc.levels = append(sc.levels, levelsOf(side)[0])
	}
}

func levelsOf(side gamecore.SideInfo) []gamecore.Level {
	if slices.Contains(side.Levels, gamecore.Random) {
		return side.Levels
	}
	return append(slices.Clone(side.Levels), gamecore.Random)
}

func (sc *Scene) human(side gamecore.Side) bool {
	return sc.mode == stage.Hotseat || sc.mode == stage.Solo && side == sc.side
}

// Start begins the game as it is arranged.
func (sc *Scene) Start() error {
	if sc.fault != nil {
		return sc.fault
	}
	seats := gamecore.Seats(sc.levels...)
	for i := range seats {
		if sc.human(seats[i].Side) {
			seats[i].Level = gamecore.Human
		}
	}
	g, err := gamecore.NewOn(sc.rules, gamecore.Setup{Episode: sc.episode, Seats: seats, Seed: sc.seed}, sc.layout)
	if err == nil {
		sc.stage.Start(g)
	}
	return err
}
