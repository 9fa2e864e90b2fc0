package everybodycodes

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

var errWrongKey = errors.New("the key does not fit it")

// decrypt opens a hexadecimal value: AES-CBC with PKCS#7 padding, whose IV is the start of the key.
func decrypt(value, key string) (string, error) {
	block, err := aes.NewCipher([]byte(key))
	if err != nil {
		return "", fmt.Errorf("its key has %d bytes, and not 16, 24 or 32", len(key))
	}
	data, err := hex.DecodeString(value)
	if err != nil || len(data) == 0 || len(data)%aes.BlockSize != 0 {
		return "", errors.New("it is missing, or is not whole blocks in hexadecimal")
	}
	cipher.NewCBCDecrypter(block, []byte(key)[:aes.BlockSize]).CryptBlocks(data, data)
	last := data[len(data)-1]
	data, padded := bytes.CutSuffix(data, bytes.Repeat([]byte{last}, int(last)))
	// One wrong key in 256 gives good padding, so what comes out must be text too.
	if !padded || last == 0 || last > aes.BlockSize || !utf8.Valid(data) || bytes.ContainsFunc(data, isUnprintable) {
		return "", errWrongKey
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return "", errors.New("it is empty")
	}
	return string(data), nil
}

func isUnprintable(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune("\t\r\n", r) }
