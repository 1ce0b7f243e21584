# Doxygen before 1.9.6 overlooks an undocumented constant of an enumeration. This filter passes a
# header through, then declares a bare variable named after each such constant, which it does see.
{ print }
/^ +MANCALA_[A-Z0-9_]+( =|,|$)/ { constant = documented ? "" : $1; sub(/,/, "", constant) }
constant != "" && /\/\*\*</ { constant = "" }
constant != "" && !/=$/ { bare = bare "int the_constant_" constant ";\n"; constant = "" }
{ documented = /\*\/$/ && !/\/\*\*</ }
END { printf "%s", bare }
