# Installs cuDNN on machines that have the cudnn-setup-cli package, and repairs it on later runs.
#   ansible-playbook -i inventory cudnn.yml -e cudnn_source=9.20 [--check]
# cudnn_source is a version, or an archive's path on the machine. Running this accepts NVIDIA's licence.
# Add -e cudnn_protect=false to install even where that breaks a Python environment, and -e cudnn_shell_timeout=60
# where the shell is slow to start.
- name: Keep cuDNN working
  hosts: all
  become: true
  gather_facts: false
  vars:
    cudnn_protect: true
    cudnn_shell_timeout: 20
    options: >-
      {{ ['--yes', '--accept-license', '--json', '--shell-timeout', cudnn_shell_timeout | string]
         + ([] if cudnn_protect | bool else ['--no-protect'])
         + (['--dry-run'] if ansible_check_mode else []) }}
    # An install that leaves errors (1) or doubts (5) is followed by the repair, whose answer counts.
    allowed_statuses: {install: [0, 1, 5], repair: [0]}
  tasks:
    - name: Install the release, then cure whatever else is wrong
      ansible.builtin.command:
        argv: "{{ ['cudnn-setup'] + item + options }}"
      loop:
        - [install, "{{ cudnn_source }}"]
        - [repair]
      check_mode: false
      register: step
      failed_when: step.rc not in allowed_statuses[item[0]]
      changed_when: >-
        (step.stdout | from_json).changed
        or (ansible_check_mode and (step.stdout | from_json).plan | default([1]) | length > 0)
