kind: catalogue
lang: en
strings:
  job.exists: this file already exists
  job.exists.advice: Choose another name, or add --force to replace it.
  job.not-offered: "`{job}` does not work on a file of kind `{kind}`"
  job.not-offered.advice: "Name a file of kind {kinds}."
  job.not-yaml: a definition's name ends in .yaml
  job.not-yaml.advice: Name it {stem}.yaml.
