// Package migrate rewrites the saves of earlier releases, so that the rules read only today's.
// It works on the JSON alone: the names here are the files' own, and must never change.
package migrate

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// object is a JSON object whose values are decoded only when they are wanted.
type object map[string]json.RawMessage

// get decodes one value. One that is missing, or of another type, is zero.
func get[T any](o object, key string) (v T) {
	if json.Unmarshal(o[key], &v) != nil {
		return *new(T)
	}
	return v
}

// take is get, and deletes the value.
func take[T any](o object, key string) T {
	defer delete(o, key)
	return get[T](o, key)
}

func set[T any](o object, key string, v T) {
	o[key], _ = json.Marshal(v) // all that is set here is plain data
}

func (o object) move(key string, to object, newKey string) {
	if value, ok := o[key]; ok {
		delete(o, key)
		to[newKey] = value
	}
}

// save is the parts of a game that are rewritten.
type save struct {
	episode                   *maps.Episode
	snapshot, board, scenario object
	events, records           []object
	models                    []model
	arrivals                  []arrival
}

type model struct {
	ID      int  `json:"id"`
	Side    int  `json:"side"`
	Posture int  `json:"posture"`
	Risen   bool `json:"risen"`
}

// FromFormat1 returns a format 1 game's snapshot and events as format 2 has them.
func FromFormat1(snapshot, events json.RawMessage, e *maps.Episode, layout *maps.Layout) (json.RawMessage, json.RawMessage, error) {
	s := save{episode: e, scenario: object{}}
	if err := errors.Join(json.Unmarshal(snapshot, &s.snapshot), json.Unmarshal(events, &s.events)); err != nil {
		return nil, nil, err
	}
	s.board = get[object](s.snapshot, "board")
	s.records = get[[]object](s.snapshot, "records")
	s.models = get[[]model](s.board, "models")
	if s.board == nil || len(s.records) != len(s.models) || slices.ContainsFunc(s.records, func(r object) bool { return r == nil }) {
		return nil, nil, fmt.Errorf("it has %d models, and the records of %d", len(s.models), len(s.records))
	}
	s.putLocksOnBoard(layout)
	s.putNightOnBoard()
	own := map[maps.RulesID]func(){"zombietv": s.zombieTV, "mordheim": s.mordheim, "innswich": s.innswich, "sbg": s.sbg, "pulp": s.pulp}[e.Rules]
	if own == nil {
		return nil, nil, fmt.Errorf("format 1 has no rules called %q", e.Rules)
	}
	own()
	if len(s.arrivals) > 0 {
		set(s.scenario, "arrivals", s.arrivals)
	}
	delete(s.snapshot, "book")
	set(s.snapshot, "scenario", s.scenario)
	set(s.snapshot, "records", s.records)
	set(s.snapshot, "board", s.board)
	out := object{}
	set(out, "snapshot", s.snapshot)
	set(out, "events", s.events)
	return out["snapshot"], out["events"], nil
}

// putLocksOnBoard marks the gates that are locked, and adds the doors and windows that the board left out.
func (s *save) putLocksOnBoard(layout *maps.Layout) {
	gates := get[[]object](s.board, "gates")
	lock := func(gate object) {
		if id := get[int](gate, "piece"); id >= 1 && id <= len(layout.Pieces) && layout.Pieces[id-1].Locked {
			set(gate, "locked", true)
		}
	}
	for _, gate := range gates {
		lock(gate)
	}
	for _, event := range s.events {
		if gate := get[object](event, "gate"); gate != nil {
			lock(gate)
			set(event, "gate", gate)
		}
	}
	for i, piece := range layout.Pieces {
		missing := !slices.ContainsFunc(gates, func(gate object) bool { return get[int](gate, "piece") == i+1 })
		if missing && (piece.Kind == physics.Door || piece.Kind == physics.Window) {
			gate, event := object{}, object{}
			set(gate, "piece", i+1)
			lock(gate)
			set(event, "kind", "gate")
			set(event, "gate", gate)
			gates = slices.Insert(gates, 0, gate)
			s.events = slices.Insert(s.events, 0, event)
		}
	}
	set(s.board, "gates", gates)
}

func (s *save) putNightOnBoard() {
	if s.episode.Night {
		event := object{}
		set(event, "kind", "night")
		s.events = slices.Insert(s.events, 0, event)
		set(s.board, "night", true)
	}
}
