package maps

import (
	"strings"
	"testing"
)

func TestAPosterIsAKnownMotifAndNeedsFormat2(t *testing.T) {
	const table = "\n[table]\nwidth = 24\ndepth = 24\n"
	e := parse(t, "format = 2\nposter = \"Drive In\""+table).Episode
	if text := encode(t, e); !strings.Contains(text, "format = 2") || !strings.Contains(text, `poster = "drive-in"`) {
		t.Errorf("it is written as\n%s", text)
	}
	_, err := Parse("yard.toml", []byte("format = 2\nposter = \"fery\""+table))
	if err == nil || !strings.Contains(err.Error(), "yard.toml:2:") || !strings.Contains(err.Error(), `"ferry"`) {
		t.Errorf("a misspelt motif gives %v", err)
	}
}
