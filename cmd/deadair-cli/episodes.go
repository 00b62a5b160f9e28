package main

import (
	"fmt"

	"deadair/maps"
)

type episodesCommand struct{}

type listing []listed

type listed struct {
	ID    maps.ID      `json:"id"`
	Title string       `json:"title"`
	Rules maps.RulesID `json:"rules"`
}

func (episodesCommand) Run(out *console) error {
	var all listing
	for _, e := range maps.Builtin() {
		all = append(all, listed{e.ID, e.Episode.Title, e.Episode.Rules})
	}
	return out.report(all)
}

func (all listing) String() string {
	var rows columns
	for _, e := range all {
		rows = append(rows, [2]string{string(e.ID), fmt.Sprintf("%s (%s)", e.Title, e.Rules)})
	}
	return rows.String()
}
