package pulp

import (
	"fmt"
	"slices"

	"deadair/maps"
)

func check(_ *book, e *maps.Episode) (problems []maps.Problem) {
	for i, side := range e.Sides {
		if side.ID == allSides[zombies].ID && len(side.Deploy.Zones) > 0 {
			problems = append(problems, maps.Problem{Key: fmt.Sprintf("side[%d].deploy", i), Cause: "the zombies have no zones: the rules place them"})
		}
	}
	isPlot := func(it maps.Item) bool { return it.KindUnder(maps.PlotPoint) == maps.PlotPoint }
	if !e.ByPoints() && len(e.Objectives) == 0 && !slices.ContainsFunc(e.Items, isPlot) {
		problems = append(problems, maps.Problem{Key: "item", Cause: "there must be a plot point to search, or a [[score]] or an [[objective]] to play for: add an [[item]]"})
	}
	return problems
}
