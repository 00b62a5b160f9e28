package migrate

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// In format 1 each ruleset kept its own account of the models that could still be placed.

type arrival struct {
	Model  int            `json:"model"`
	Ground string         `json:"ground,omitempty"`
	Zones  []maps.ID      `json:"zones,omitempty"`
	Apart  physics.Length `json:"apart,omitempty"`
	Clear  physics.Length `json:"clear,omitempty"`
}

const standing = 1

// sideIDs lists the episode's sides by their numbers on the board.
func (s *save) sideIDs() []maps.SideID {
	all := []maps.SideID{"survivors", "zombies", "rivals", "raiders", "strays", "runaways", "stragglers", "turncoats", "drowned"}
	return slices.DeleteFunc(all, func(id maps.SideID) bool { return s.episode.Side(id) == nil })
}

// starting is the arrival of a model that is on its side's starting ground.
func (s *save) starting(m model) arrival {
	a := arrival{Model: m.ID}
	if ids := s.sideIDs(); m.Side >= 0 && m.Side < len(ids) {
		a.Zones = s.episode.Side(ids[m.Side]).Deploy.Zones
	}
	if len(a.Zones) == 0 {
		a.Ground = "start"
	}
	return a
}

func (s *save) turn() int { return get[int](s.board, "turn") }

func (s *save) zombieTV() {
	for _, key := range []string{"arrivals", "starting", "home", "searched"} {
		s.snapshot.move(key, s.scenario, key)
	}
	s.snapshot.move("gate", s.scenario, "gateway")
	type post struct {
		Side  int `json:"side"`
		Index int `json:"index"`
		Model int `json:"model"`
	}
	var posts []post
	// A side's posts were the first of its models.
	for side, id := range s.sideIDs() {
		index := 0
		for _, m := range s.models {
			if m.Side == side && index < len(s.episode.Side(id).Posts) {
				posts = append(posts, post{side, index, m.ID})
				index++
			}
		}
	}
	set(s.scenario, "posts", posts)
}

func (s *save) mordheim() {
	for _, record := range s.records {
		record.move("locked", record, "fought")
	}
	if get[string](s.snapshot, "stage") != "place" {
		return
	}
	queue := take[[]int](s.snapshot, "queue")
	next := "horde"
	for _, m := range s.models {
		a := s.starting(m)
		switch {
		case !slices.Contains(queue, m.ID):
			continue
		case s.turn() > 0:
			a = arrival{Model: m.ID, Ground: "out-of-sight", Clear: physics.Inch}
			next = "call"
		case m.Side == 1:
			a.Apart = 2 * physics.Inch
			a.Clear = physics.Inch
			next = "living-recovery"
		}
		s.arrivals = append(s.arrivals, a)
	}
	set(s.snapshot, "stage", next)
}

func (s *save) innswich() {
	// These follow the square and the episode's own zones.
	grounds := []string{"north", "east", "south", "west", "fountain", "north-west", "north-east", "south-east", "south-west"}
	const firstGround, zone = 3, 3*physics.Inch + 1
	for i, record := range s.records {
		if kit := get[object](record, "kit"); kit["handgun"] != nil {
			kit.move("handgun", kit, "shots")
			set(kit, "gun", "handgun")
			set(record, "kit", kit)
		}
		a := s.starting(s.models[i])
		entrance := take[int](record, "arriving")
		if ground := entrance - firstGround; ground >= 0 && ground < len(grounds) {
			a = arrival{Model: a.Model, Ground: grounds[ground]}
		}
		if entrance != 0 {
			a.Clear = zone
			s.arrivals = append(s.arrivals, a)
		}
	}
	switch {
	case get[string](s.snapshot, "stage") != "place":
	case s.turn() > 0:
		set(s.snapshot, "stage", "stumble")
		set(s.snapshot, "waiting", s.zombiePlayers())
	case get[int](s.snapshot, "moving") == 0:
		set(s.snapshot, "stage", "horde")
	default:
		set(s.snapshot, "stage", "round")
	}
}

// zombiePlayers lists the sides of an Innswich game that have no soldier on the table.
func (s *save) zombiePlayers() (sides []int) {
	for side := range s.sideIDs() {
		if !slices.ContainsFunc(s.models, func(m model) bool { return m.Side == side && m.Posture == standing && !m.Risen }) {
			sides = append(sides, side)
		}
	}
	return sides
}

func (s *save) sbg() {
	if agenda := get[[]string](s.snapshot, "agenda"); len(agenda) > 0 && agenda[0] == "deploy" {
		set(s.snapshot, "agenda", agenda[1:])
		for _, m := range s.models {
			s.arrivals = append(s.arrivals, s.starting(m))
		}
	}
}

func (s *save) pulp() {
	if get[string](s.snapshot, "stage") != "deploy" {
		return
	}
	// Every league was stood on the table at once. Those after the first are sides 2 and up.
	ready := get[int](s.snapshot, "cue")
	for _, m := range s.models {
		if max(m.Side-1, 0) >= ready {
			s.arrivals = append(s.arrivals, s.starting(m))
		}
	}
	set(s.snapshot, "cue", len(s.sideIDs())-1)
}
