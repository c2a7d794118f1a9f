"""What the player is told about the save."""

import errno

from war.text.language import Phrase, Plural
from war.text.sentences import Sentence, sentence

# Translators: in all of these, {file} is a file's name, such as save.json.
MISSING = Phrase("{file} was missing.")
EMPTY = Phrase("{file} is damaged: it is empty.")
BAD_JSON = Phrase("{file} is damaged: there is bad JSON at line {line}.")
NOT_TEXT = Phrase("{file} is damaged: it is not UTF-8 or UTF-16 text.")
TOO_DEEP = Phrase("{file} is damaged: a value is too long or too deeply nested.")
TOO_LARGE = Phrase("{file} is damaged: it is larger than {megabytes} MB.")
NOT_A_SAVE = Phrase("{file} is damaged: it is not a War save.")

SECOND_COPY_TAKES_OVER = Phrase("The second copy takes its place.")
MEMORY_TAKES_OVER = Phrase("The copy in memory takes its place.")
STARTS_AGAIN = Phrase("The statistics start again.")

# Translators: in all of these, {place} is a key in the file, such as stats.played.
ABSENT = Phrase("In {file}, {place} is missing.")
NOT_WHOLE = Phrase("In {file}, {place} must be a whole number from {least} to {most}.")
NOT_A_NUMBER = Phrase("In {file}, {place} must be a number from {least} to {most}.")
NOT_A_CHOICE = Phrase("In {file}, {place} must be one of these: {choices}.")
NOT_AN_ID = Phrase("In {file}, {place} must be a short text in quotes.")
NOT_A_LIST = Phrase("In {file}, {place} must be a JSON list.")
NOT_AN_OBJECT = Phrase("In {file}, {place} must be a JSON object.")
NOT_CARDS = Phrase("In {file}, {place} must be one pile of cards for each seat.")
NOT_PLAYERS = Phrase("In {file}, {place} must be two to four players, such as {example}.")
NOT_A_NAME = Phrase("In {file}, {place} has a name that is too long or cannot be shown.")
NOT_WINS = Phrase("In {file}, {place} must give each player a number of wins.")
MORE_THAN = Phrase("In {file}, {place} cannot be more than {other}.")

FROM_SECOND_COPY = Phrase("The value was taken from the second copy.")
FROM_MEMORY = Phrase("The value was taken from the copy in memory.")
PUT_RIGHT = Phrase("The value was reset.")
LEFT_OUT = Phrase("That entry was left out.")
MORE_FAULTS = Plural("{count} more value was wrong.", "{count} more values were wrong.")

SET_ASIDE = Phrase("The damaged file is kept as {file}.")
OLDER_PUT_IN_PLACE = Phrase("The save was replaced by an older one. The newer is kept as {file}.")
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
    errno.ENOSPC: _DISK_FULL,
    errno.EDQUOT: _DISK_FULL,
    errno.EACCES: _NOT_PERMITTED,
    errno.EPERM: _NOT_PERMITTED,
    errno.EROFS: Phrase("Cannot save: the disk is read-only."),
    errno.EIO: Phrase("Cannot save: the disk reports an error."),
    errno.EFBIG: WOULD_BE_TOO_LARGE,
    errno.ENOENT: NO_FOLDER,
    errno.ENOTDIR: NO_FOLDER,
    errno.EEXIST: NO_FOLDER,
}
# Translators: {cause} is the system's own message.
_OTHER_CAUSE = Phrase("Cannot save: {cause}.")


def cause_of(error: OSError) -> Sentence:
    if error.errno in _CAUSES:
        return sentence(_CAUSES[error.errno])
    return sentence(_OTHER_CAUSE, cause=error.strerror or str(error))
