package markup

import (
	"errors"
	"strings"
	"testing"
)

func TestAFileIsJudgedByItsPunctuation(t *testing.T) {
	many := strings.Repeat
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"attributes of one tag":     {"<map" + many(` a=""`, 1_000_000) + "/>", errTag},
		"attributes of many tags":   {many("<object"+many(` a=""`, 1000)+"/>", 1501), errValues},
		"attributes of tiles":       {many(`<tile gid=""`+many(` a=""`, 1000)+"/>", 1501), errValues},
		"a long value":              {`<map a="` + many("x", longestTag), errTag},
		"tiles as tags":             {many(`<tile gid="1"/><tile/><tile />`, MostParts), nil},
		"tiles as text":             {"<data>" + many("1,", longestTag) + "</data>", nil},
		"tiles as a list":           {`{"data": [` + many("1, ", 1_000_000) + "1]}", nil},
		"too many tiles":            {`{"data":[` + many("1,", MostTiles+1) + "1]}", ErrTiles},
		"numbers for objects":       {`{"objects": [` + many("1,", mostEntries+1) + "1]}", ErrCrowded},
		"members":                   {"{" + many(`"a":1,`, mostValues) + `"a":1}`, errValues},
		"points as attributes":      {many(`<polygon points="`+many("1,2 ", 1000)+`"/>`, 151), ErrCrowded},
		"long values":               {many(`<property value="`+many("x", 1<<20)+`"/>`, 33), errText},
		"text with entities":        {"<text>" + many("&lt;", longestTag/4) + "</text>", errTag},
		"a long string":             {`{"value": "` + many("x", mostText) + `"}`, errText},
		"a long picture":            {`{"image": "` + many("x", mostText) + `"}`, nil},
		"tiles as a long string":    {`{"data": "` + many("A", mostTileText) + `"}`, errTileText},
		"a backslash ends a string": {`{"a": "\\", "b": [` + many("[],", MostParts) + "[]]}", ErrCrowded},
		"brackets in a string":      {`{"a": "\"` + many("{[,", mostEntries) + `"}`, nil},
	} {
		if err := Check([]byte(c.text)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
