# shellcheck shell=bash
# Bash completion for zigzag. Where it offers nothing, Bash completes a file's name.
_zigzag() {
  local -A flags=() values=()
  # @COMMANDS@
  local typed=$2 previous=${3:-none} words=
  if ((COMP_CWORD == 1)); then
    words="${!flags[*]} --help --version"
  elif [[ -n ${values[$previous]-} ]]; then
    words=${values[$previous]}
  elif [[ $typed == -* ]]; then
    words=${flags[${COMP_WORDS[1]}]-}
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _zigzag zigzag
