package recap

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
)

// Shortfall says why a side did not win: it names the largest objective that was missed, if that one's
// points would have won the game. Otherwise it is empty. Pass only objectives that are no secret.
func Shortfall(result *gamecore.Result, sides []gamecore.SideInfo, objectives []Objective) string {
	var sentence string
	most := 0
	for _, o := range objectives {
		i := slices.IndexFunc(sides, func(s gamecore.SideInfo) bool { return s.ID == o.Side })
		side := gamecore.Side(i)
		if o.Won() || o.Points <= most || i < 0 || result.WonBy(side) {
			continue
		}
		if result.Points(side)+o.Points > result.Points(result.Winner) {
			most = o.Points
			sentence = fmt.Sprintf("The %s missed their objective, “%s”.", strings.ToLower(sides[side].Name), o.Title())
		}
	}
	return sentence
}
