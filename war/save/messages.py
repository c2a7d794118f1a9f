"""What the player is told about the save."""

import errno

from war.text.language import Phrase
from war.text.sentences import Sentence, sentence

# Translators: in all of these, {file} is a file's name, such as save.json.
MISSING = Phrase("{file} was missing.")
EMPTY = Phrase("{file} is damaged: it is empty.")
BAD_JSON = Phrase("{file} is damaged: there is bad JSON at line {line}.")
NOT_TEXT = Phrase("{file} is damaged: it is not UTF-8 or UTF-16 text.")
TOO_LARGE = Phrase("{file} is damaged: it is larger than {megabytes} MB.")
NOT_A_SAVE = Phrase("{file} is damaged: it is not a War save.")

# Translators: in all of these, {place} is a key in the file, such as stats.played.
ABSENT = Phrase("In {file}, {place} is missing.")
# Translators: {value} is quoted from the file, such as -1 or "fast".
IMPOSSIBLE = Phrase("In {file}, {place} cannot be {value}.")
ILLEGAL_MOVES = Phrase("In {file}, {place} is not a legal way to play that game.")

SECOND_COPY_TAKES_OVER = Phrase("The second copy takes its place.")
MEMORY_TAKES_OVER = Phrase("The copy in memory takes its place.")
STARTS_AGAIN = Phrase("The statistics start again.")
PUT_RIGHT = Phrase("The value was reset.")
LEFT_OUT = Phrase("That entry was left out.")

SET_ASIDE = Phrase("The damaged file is kept as {file}.")
OLDER_PUT_IN_PLACE = Phrase("The save was replaced by an older one. The newer is kept as {file}.")
EMPTIER_PUT_IN_PLACE = Phrase("The save has lost some games. The fuller one is kept as {file}.")
NO_SECOND_COPY = Phrase("The game is saved, but its second copy could not be written.")

PLAY_ON = Phrase("You can play on.")
NOT_SAVED = Phrase("Your latest games and settings have not been saved.")

NEWER_VERSION = Phrase("Cannot save: {file} is from a newer version of War, and is left as it is.")
UNREADABLE = Phrase("Cannot save: {file} cannot be read, and is left as it is.")
WOULD_BE_TOO_LARGE = Phrase("Cannot save: the file would be too large.")
NO_FOLDER = Phrase("Cannot save: the save folder cannot be created.")
LOCK_HELD = Phrase("Cannot save: another window is holding the save.")
NO_ANSWER = Phrase("Cannot save: the disk does not answer.")
_DISK_FULL = Phrase("Cannot save: the disk is full.")
_NOT_PERMITTED = Phrase("Cannot save: writing to the save folder is not permitted.")
_CAUSES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), _DISK_FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), _NOT_PERMITTED),
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR, errno.EEXIST), NO_FOLDER),
}
# Translators: {cause} is the system's own message.
_OTHER_CAUSE = Phrase("Cannot save: {cause}.")


def cause_of(error: OSError) -> Sentence:
    if error.errno in _CAUSES:
        return sentence(_CAUSES[error.errno])
    return sentence(_OTHER_CAUSE, cause=error.strerror or str(error))
