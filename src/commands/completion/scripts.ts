// Each script only carries the typed words to `planner __complete` and its answer back, so none of them goes stale.

const bash = `_planner() {
  local word line words=() typed=\${COMP_WORDS[COMP_CWORD]}
  # bash makes three words of --flag=value.
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do [[ $word == = ]] || words+=("$word"); done
  [[ $typed == = ]] && typed=
  COMPREPLY=()
  {
    read -r line
    if [[ $line == files ]]; then
      compopt -o default 2>/dev/null || while IFS= read -r line; do COMPREPLY+=("$line"); done < <(compgen -f -- "$typed")
    else
      while IFS=$'\\t' read -r word line; do COMPREPLY+=("\${word// /\\\\ }"); done
    fi
  } < <(planner __complete "\${words[@]}" "$typed" 2>/dev/null)
}
complete -F _planner planner`;

const zsh = `#compdef planner
_planner() {
  local -a answer candidates
  answer=("\${(@f)$(planner __complete "\${(@Q)words[2,CURRENT-1]}" "\${(Q)PREFIX}" 2>/dev/null)}")
  if [[ $answer[1] == files ]]; then
    compset -P '--[^=]#='
    _files
  else
    candidates=("\${(@)\${(@)answer[2,-1]//:/\\\\:}/$'\\t'/:}")
    _describe planner candidates -M 'm:{a-zA-Z}={A-Za-z}'
  fi
}
if [[ $funcstack[1] == _planner ]]; then _planner "$@"; else compdef _planner planner; fi`;

const fish = `function __planner_complete
    set -l typed (commandline -ct)
    set -l answer (planner __complete (commandline -opc)[2..] "$typed" 2>/dev/null)
    if test "$answer[1]" = files
        set -l flag (string match -r -- '^--[^=]+=' "$typed")
        printf '%s\\n' "$flag"(__fish_complete_path (string replace -r -- '^--[^=]+=' '' "$typed"))
    else
        string join \\n -- $answer[2..]
    end
end
complete -c planner -f -a '(__planner_complete)'`;

export const scripts = { bash, zsh, fish };
