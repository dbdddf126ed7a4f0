## How sentences are put together.

list-separator = {", "}
problem-at = { $place }: { $problem }

## This language's name for itself

language-name = English

## Languages that are loaded from FAIRSEAT_LOCALES

locales-unreadable = cannot read the folder that FAIRSEAT_LOCALES names: { $detail }
locale-unreadable = the language "{ $tag }" has a mistake in this message: { $near }

## What the system refused

system-not-found = there is no such file or folder
system-denied = permission was denied
system-exists = it already exists
system-is-folder = it is a folder
system-not-folder = part of its path is not a folder
system-bad-name = that is not a usable name
system-full = the disk is full
system-read-only = the disk is read-only
system-address-in-use = another program is using that address
system-address-foreign = this machine has no such address
system-other = the system failed ({ $detail })
