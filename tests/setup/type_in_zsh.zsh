# Types its argument into an interactive zsh that has the completions under ./share.
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=($PWD/share/zsh/site-functions $fpath); autoload compinit; compinit -u -D'
zpty -w shell 'zigzag() { print -r -- ran "$@" "${:-THE}END" }'
zpty -w shell "$1"
zpty -r shell screen '*THEEND*'
print -r -- $screen
