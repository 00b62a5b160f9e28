package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
)

// recast returns the episode with the casts in some files, or all that is wrong with them.
func recast(in input, rules gamecore.Ruleset, levels []gamecore.Level, paths []string) (*maps.Episode, error) {
	var all maps.Problems
	episode := in.Episode
	files := make([]*maps.CastFile, len(levels))
	for _, path := range paths {
		file, err := maps.OpenCast(path)
		if problems, ok := errors.AsType[maps.Problems](err); ok {
			all = append(all, problems...)
			continue
		} else if err != nil {
			return nil, err
		}
		cast := file.Cast
		refuse := func(key, cause string) { all = append(all, file.Locate([]maps.Problem{{Key: key, Cause: cause}})...) }
		switch side := slices.IndexFunc(rules.Sides(), func(s gamecore.SideInfo) bool { return s.ID == cast.Side }); {
		case cast.Rules != rules.ID():
			refuse("rules", fmt.Sprintf("the episode is played by the rules %q, not %q", rules.ID(), cast.Rules))
		case side < 0:
			all = append(all, file.Locate(castProblems(&cast))...)
		case files[side] != nil:
			refuse("side", fmt.Sprintf("the %s already have a cast", cast.Side))
		case levels[side] == gamecore.Book:
			refuse("side", fmt.Sprintf("at level %q the solo rules choose the %s, so they cannot have a cast", gamecore.Book, cast.Side))
		case len(episode.MissingParts(cast)) > 0:
			refuse("model", strings.Join(episode.MissingParts(cast), " "))
		default:
			files[side] = file
			episode = episode.WithCasts(cast)
		}
	}
	// The casts are judged together, since one's budget may be a share of the other's cost.
	rest := rules.Check(episode)
	for _, file := range files {
		if file != nil {
			var own []maps.Problem
			own, rest = claim(episode, &file.Cast, rest)
			all = append(all, file.Locate(own)...)
		}
	}
	all = append(all, in.Locate(rest)...)
	if len(all) > 0 {
		return nil, all
	}
	return episode, nil
}

// claim picks out an episode's problems that lie in a cast, and keys them as the cast's file does.
func claim(e *maps.Episode, cast *maps.Cast, problems []maps.Problem) (own, rest []maps.Problem) {
	side := fmt.Sprintf("side[%d]", slices.IndexFunc(e.Sides, func(s maps.Side) bool { return s.ID == cast.Side }))
	blamed := castProblems(cast)
	for _, p := range problems {
		key, found := strings.CutPrefix(p.Key, side)
		if !found {
			rest = append(rest, p)
			continue
		}
		p.Key = strings.TrimPrefix(key, ".")
		if p.Key == "" {
			p.Key = "model"
			// A limit on the whole cast may still be one member's fault.
			if i := slices.IndexFunc(blamed, func(b maps.Problem) bool { return b.Cause == p.Cause }); i >= 0 {
				p.Key = blamed[i].Key
			}
		}
		own = append(own, p)
	}
	return own, rest
}
